// Wavefront OBJ files, with their materials.
#pragma once

#include "assets/mesh_data.hpp"
#include "assets/progress.hpp"
#include "base/files.hpp"

namespace dapple {

struct ObjFile {
    MeshData mesh;  ///< With normals, (s,t) and tangents, whatever the file lacks.
    std::size_t triangles = 0;
    double area = 0;  ///< In the file's own units, like `bounds`.
    Bounds bounds;    ///< Of the vertices that faces use.
};

struct ObjOptions {
    bool fit = true;  ///< Centres the mesh and scales it to the unit sphere.
    bool materials = true;
};

/// Fails with the file, the line and the cause; what could be mended or left out is in the mesh's
/// warnings.
ObjFile loadObj(const Path& file, FileReader& files, ObjOptions options = {},
                const Progress& progress = {});

}  // namespace dapple
