// The built-in meshes.
#pragma once

#include <string>

#include "assets/mesh_data.hpp"

namespace dapple {

/// The ones that users are offered, in the order in which to list them.
const std::vector<std::string>& primitiveNames();

/// Centred on the origin, with Y as its axis, and by default about as large as the unit sphere.
/// Arguments that are left out take their defaults:
///
///     sphere    radius slices stacks        cube    width height depth cells
///     torus     ring tube sides rings       plane   z halfSize columns rows
///     cylinder  radius height slices stacks teapot  size (1 is GLUT's)
///     cone      radius height slices stacks knot    tube
MeshData makePrimitive(std::string_view name, const Numbers& arguments = {});

}  // namespace dapple
