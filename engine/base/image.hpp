// Pixels in memory.
#pragma once

#include <cstddef>
#include <glm/glm.hpp>
#include <span>
#include <vector>

namespace dapple {

enum class SampleType { Byte, Short, Float };

constexpr std::size_t bytesPerPixel(SampleType type) {
    return std::size_t{4} << static_cast<int>(type);
}

/// RGBA without padding, bottom row first as in OpenGL. Files are flipped when read and written.
struct Image {
    glm::ivec2 size{0};
    SampleType type = SampleType::Byte;
    int layers = 1;  ///< The slices of a volume, or the six faces of a cube map.
    std::vector<unsigned char> bytes;

    /// Filled with zeros.
    static Image blank(glm::ivec2 size, SampleType type = SampleType::Byte, int layers = 1);

    std::size_t rowBytes() const { return static_cast<std::size_t>(size.x) * bytesPerPixel(type); }
    /// Whole-number samples are scaled to 0..1. Layers continue above the top row.
    glm::vec4 at(int x, int y) const;
    /// Clamps and rounds for whole-number samples.
    void set(int x, int y, glm::vec4 color);

    bool operator==(const Image&) const = default;
};

}  // namespace dapple
