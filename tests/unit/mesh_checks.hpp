// What must hold for any mesh of triangles.
#pragma once

#include <array>

#include "assets/mesh_data.hpp"
#include "support/catch.hpp"

namespace dapple::test {

struct MeshTriangle {
    std::array<Vertex, 3> corners;

    glm::dvec3 edge(int to) const {
        return glm::dvec3{corners[to].position} - glm::dvec3{corners[0].position};
    }
    glm::dvec2 stEdge(int to) const { return corners[to].texCoord - corners[0].texCoord; }
    glm::dvec3 areaNormal() const { return glm::cross(edge(1), edge(2)) / 2.0; }
    /// How the position changes with s, and with t.
    glm::dmat2x3 slopes() const {
        return glm::dmat2x3{edge(1), edge(2)} * glm::inverse(glm::dmat2{stEdge(1), stEdge(2)});
    }
};

inline std::vector<MeshTriangle> trianglesOf(const MeshData& mesh) {
    std::vector<MeshTriangle> triangles(mesh.indices.size() / 3);
    for (std::size_t i = 0; i < mesh.indices.size(); ++i)
        triangles.at(i / 3).corners[i % 3] = mesh.vertices.at(mesh.indices[i]);
    return triangles;
}

inline double areaOf(const MeshData& mesh) {
    double area = 0;
    for (const MeshTriangle& triangle : trianglesOf(mesh))
        area += glm::length(triangle.areaNormal());
    return area;
}

/// Finite, with a unit normal and a unit tangent at right angles to it.
inline bool isSound(const Vertex& vertex) {
    const glm::vec3 tangent{vertex.tangent};
    return std::abs(glm::length(vertex.normal) - 1) < 1e-3f &&
           std::abs(glm::length(tangent) - 1) < 1e-3f &&
           std::abs(glm::dot(tangent, vertex.normal)) < 1e-2f && std::abs(vertex.tangent.w) == 1 &&
           !glm::any(glm::isnan(vertex.position) || glm::isinf(vertex.position)) &&
           !glm::any(glm::isnan(vertex.texCoord) || glm::isinf(vertex.texCoord));
}

/// Normals face the way the triangles wind, tangents run with s and bitangents with t.
inline void checkFrames(const MeshData& mesh) {
    CHECK(std::ranges::all_of(mesh.vertices, isSound));
    int wrong = 0;
    for (const MeshTriangle& triangle : trianglesOf(mesh)) {
        const glm::dmat2x3 slopes = triangle.slopes();
        for (const Vertex& corner : triangle.corners) {
            const glm::dvec3 normal{corner.normal};
            const glm::dvec3 tangent{corner.tangent};
            const glm::dvec3 bitangent = glm::cross(normal, tangent) * double{corner.tangent.w};
            const bool right = glm::dot(normal, triangle.areaNormal()) > 0 &&
                               glm::dot(tangent, slopes[0]) > 0 &&
                               glm::dot(bitangent, slopes[1]) > 0;
            if (!right) ++wrong;
        }
    }
    CHECK(wrong == 0);
}

}  // namespace dapple::test
