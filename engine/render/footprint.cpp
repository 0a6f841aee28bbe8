#include "render/footprint.hpp"

namespace dapple {

PixelBox Footprint::pixelsIn(glm::ivec2 size) const {
    const auto pixelAt = [size](glm::vec2 point) {
        return glm::ivec2{(glm::clamp(point, -1.0f, 1.0f) * 0.5f + 0.5f) * glm::vec2{size}};
    };
    return {glm::max(pixelAt(low) - 1, 0), glm::min(pixelAt(high) + 2, size)};
}

std::optional<Footprint> footprintOf(const Bounds& bounds, const glm::mat4& modelViewProjection) {
    const glm::dmat4 matrix{modelViewProjection};
    // A projection turns right-handed eye space into left-handed clip space.
    const double handedness = -glm::determinant(matrix);
    if (!std::isnormal(handedness)) return std::nullopt;
    Footprint footprint{.low = glm::vec2{1}, .high = glm::vec2{-1}, .mirrored = handedness < 0};
    for (int corner = 0; corner < 8; ++corner) {
        const glm::bvec3 atMax{(corner & 1) != 0, (corner & 2) != 0, (corner & 4) != 0};
        const glm::dvec4 clip = matrix * glm::dvec4{glm::mix(bounds.min, bounds.max, atMax), 1};
        if (clip.w <= 0 || clip.z <= -clip.w) return std::nullopt;
        const glm::vec2 point{clip / clip.w};
        footprint.low = glm::min(footprint.low, point);
        footprint.high = glm::max(footprint.high, point);
    }
    return footprint;
}

}  // namespace dapple
