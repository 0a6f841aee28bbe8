// Reads the statements of an OBJ file. tinyobjloader parses them; the checks it lacks are here.
#pragma once

#include <string>

#include "assets/corner_mesh.hpp"
#include "assets/progress.hpp"
#include "base/files.hpp"

namespace dapple {

/// A statement that names something: mtllib, usemtl or s.
struct ObjSetting {
    std::string keyword;
    std::string name;
    int line = 0;
    std::size_t firstFace = 0;  ///< The face that follows it.
};

struct ObjContent {
    /// Every index is valid or absent, and the corners are those of polygons.
    CornerMesh mesh;
    /// Where each face's corners start, and last where they all end.
    std::vector<std::uint32_t> faceStarts;
    std::vector<ObjSetting> settings;
    Problems warnings;
};

/// Fails if the file holds no faces.
ObjContent parseObj(const Path& file, FileReader& files, const Progress& progress);

}  // namespace dapple
