// Normals for a mesh that lacks them.
#pragma once

#include "assets/corner_mesh.hpp"

namespace dapple {

/// The smoothing group of triangles that are to look flat.
constexpr std::uint32_t flatGroup = 0;

/// Gives a normal to each corner without one: the mean of the triangles that meet there, apart
/// from those across a crease or in another group. `groups` has an entry for each triangle.
void addMissingNormals(CornerMesh& mesh, std::span<const std::uint32_t> groups);

}  // namespace dapple
