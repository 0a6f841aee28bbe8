// How a scene names its geometry.
#pragma once

#include <string>

#include "base/value.hpp"

namespace dapple {

enum class Primitive {
    Triangles,
    Wire,  ///< The edges of the triangles, as lines.
    Points,
    Lines,
    LinesAdjacency,
    TrianglesAdjacency,
    Patches,
};

/// In vertices: what every driver with tessellation allows.
constexpr int largestPatch = 32;

struct MeshRef {
    std::string source = "sphere";  ///< A built-in's name or an absolute path.
    Numbers arguments;              ///< A built-in's sizes and counts; empty for its defaults.
    bool fit = true;                ///< Centres a file's mesh and scales it to the unit sphere.
    Primitive primitive = Primitive::Triangles;
    int patchVertices = 3;
    bool materials = true;  ///< Takes colours and textures from a file's own materials.

    bool operator==(const MeshRef&) const = default;
};

/// The mesh that fills the frame whatever the camera does.
constexpr std::string_view screenMesh = "screen";

}  // namespace dapple
