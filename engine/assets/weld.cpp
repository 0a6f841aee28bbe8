#include "assets/weld.hpp"

#include <bit>

namespace dapple {

std::vector<std::uint32_t> weld(std::span<const glm::vec3> points) {
    // Open addressing, since a node for each of a million points would take longer than parsing.
    constexpr std::uint32_t vacant = ~0U;
    std::vector<std::uint32_t> table(std::bit_ceil(2 * points.size()), vacant);
    const std::size_t mask = table.size() - 1;
    std::vector<std::uint32_t> firsts(points.size());
    for (std::uint32_t i = 0; i < points.size(); ++i) {
        std::uint64_t hash = 0;
        for (int axis = 0; axis < 3; ++axis) {
            const float value = points[i][axis] + 0.0f;  // Turns -0 into 0.
            hash = (hash ^ hash >> 29 ^ std::bit_cast<std::uint32_t>(value)) * 0x9E3779B97F4A7C15U;
        }
        std::size_t slot = hash >> 32 & mask;
        while (table[slot] != vacant && points[table[slot]] != points[i]) slot = (slot + 1) & mask;
        if (table[slot] == vacant) table[slot] = i;
        firsts[i] = table[slot];
    }
    return firsts;
}

}  // namespace dapple
