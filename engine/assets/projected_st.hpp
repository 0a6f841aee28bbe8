// (s,t) for a mesh that lacks them.
#pragma once

#include "assets/corner_mesh.hpp"

namespace dapple {

/// Projects each triangle that lacks any (s,t) from a side of the cube around `bounds` that it
/// faces. A pattern keeps its size all over, and no triangle straddles a seam. Needs normals.
void addMissingTexCoords(CornerMesh& mesh, const Bounds& bounds);

}  // namespace dapple
