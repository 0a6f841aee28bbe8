// The Utah teapot.
#pragma once

#include "assets/mesh_data.hpp"

namespace dapple {

/// Upright and centred, with its spout toward +X. At size 1 the body's radius is 1, as in GLUT.
void addTeapot(MeshData& mesh, double size);

}  // namespace dapple
