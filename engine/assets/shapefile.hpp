// ESRI shapefiles, which glman's `Shp` command draws.
#pragma once

#include "assets/mesh_data.hpp"

namespace dapple {

/// The file's polylines and the outlines of its polygons, as lines in its own coordinates.
MeshData decodeShapefile(std::string_view bytes, const Path& file);

}  // namespace dapple
