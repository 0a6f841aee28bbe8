// Geometry in memory, ready to upload.
#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <span>
#include <vector>

#include "base/mesh_ref.hpp"
#include "base/problem.hpp"

namespace dapple {

struct Vertex {
    glm::vec4 position{0, 0, 0, 1};
    glm::vec3 normal{0, 0, 1};
    glm::vec2 texCoord{0};
    float texDepth = 0;  ///< The p of (s,t,p), for shapes that fill a volume.
    /// Along increasing s. The bitangent, along increasing t, is w * cross(normal, tangent).
    glm::vec4 tangent{1, 0, 0, 1};
    glm::vec<4, std::uint8_t> color{255};
};

/// A run of indices that share a material of the mesh's own file.
struct MeshPart {
    std::size_t firstIndex = 0;
    std::size_t indexCount = 0;
    glm::vec3 color{1};
    Path texture;         ///< Empty for none.
    bool closed = false;  ///< From outside, none of its triangles shows its back.
};

struct Bounds {
    glm::dvec3 min{0};
    glm::dvec3 max{0};
};

struct MeshData {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;  ///< Counter-clockwise from outside, for triangles.
    std::vector<MeshPart> parts;         ///< Empty, or they cover the indices in order.
    Bounds bounds;                       ///< Of `vertices`.
    Problems warnings;
    Primitive primitive = Primitive::Triangles;  ///< What the indices describe.
};

Bounds boundsOf(std::span<const Vertex> vertices);

}  // namespace dapple
