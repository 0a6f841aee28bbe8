// Where a mesh lands in its target, if its vertices go where the matrices put them.
#pragma once

#include <optional>

#include "assets/mesh_data.hpp"

namespace dapple {

/// From `low` up to, and not including, `high`.
struct PixelBox {
    glm::ivec2 low{0};
    glm::ivec2 high{0};
};

struct Footprint {
    glm::vec2 low{-1};  ///< In normalised device coordinates.
    glm::vec2 high{1};
    bool mirrored = false;  ///< Its outside is then wound clockwise.

    /// With a pixel to spare on each side, for the driver's rounding.
    PixelBox pixelsIn(glm::ivec2 size) const;
};

/// Nothing if the near plane might cut the mesh open, or if it is squashed flat.
std::optional<Footprint> footprintOf(const Bounds& bounds, const glm::mat4& modelViewProjection);

}  // namespace dapple
