// Cuts polygons, concave ones too, into triangles.
#pragma once

#include <array>
#include <cstdint>
#include <glm/glm.hpp>
#include <span>
#include <vector>

namespace dapple {

using Triangle = std::array<std::uint32_t, 3>;

/// Appends two triangles fewer than `polygon` has corners, as indices into it and wound as it is.
/// It need not be quite flat, and may touch itself, as one with a slit out to a hole does.
void triangulate(std::span<const glm::dvec3> polygon, std::vector<Triangle>& triangles);

}  // namespace dapple
