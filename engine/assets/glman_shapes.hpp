// The built-in meshes that only glman's scenes use. They keep glman's coordinates.
#pragma once

#include "assets/shape_arguments.hpp"

namespace dapple {

constexpr int soccerballFaces = 32;

/// Each name starts with "glman-":
///
///     quad-xy quad-xz quad-yz   offset halfSize columns rows
///     disk                      z radius slices rings
///     cylinder cone             radius height slices stacks, standing on y = 0
///     arrow                     slices sides, from x = 0 to 1
///     wire-box                  width height depth
///     quad-box                  quads
///     point-cloud jitter-cloud  points along x, y and z
///     soccerball                radius, and one face's number if not all are wanted
///     points lines lines-adjacency triangles patches   x y z w of each vertex
std::span<const Shape> glmanShapes();

}  // namespace dapple
