// Rewrites a mesh's triangles as another kind of primitive.
#pragma once

#include "assets/mesh_data.hpp"

namespace dapple {

/// Lines of any kind are the triangles' edges. Patches of four join the halves of each quad. A
/// mesh that is not made of triangles stays as it is.
void arrange(MeshData& mesh, Primitive primitive, int patchVertices = 3);

}  // namespace dapple
