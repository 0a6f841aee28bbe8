// A mesh as files hold it, in which each corner picks its own position, (s,t) and normal.
#pragma once

#include "assets/mesh_data.hpp"

namespace dapple {

/// The index of an attribute that a corner lacks.
constexpr std::uint32_t noIndex = ~0U;

struct Corner {
    std::uint32_t position = 0;
    std::uint32_t texCoord = noIndex;
    std::uint32_t normal = noIndex;
};

struct CornerMesh {
    std::vector<glm::dvec3> positions;
    std::vector<glm::vec3> colors;  ///< Empty, or one for each position.
    std::vector<glm::vec2> texCoords;
    std::vector<glm::vec3> normals;  ///< Of unit length.
    std::vector<Corner> corners;     ///< Three for each triangle, once faces are triangulated.

    const glm::dvec3& positionAt(std::size_t corner) const {
        return positions[corners[corner].position];
    }
    /// The triangle's normal, twice as long as its area.
    glm::dvec3 areaNormal(std::size_t triangle) const {
        const glm::dvec3& first = positionAt(3 * triangle);
        return glm::cross(positionAt(3 * triangle + 1) - first,
                          positionAt(3 * triangle + 2) - first);
    }
};

/// `vector` at unit length, or `fallback` if it has no direction.
inline glm::vec3 directionOr(glm::dvec3 vector, glm::vec3 fallback) {
    const double length = glm::length(vector);
    return length > 0 ? glm::vec3{vector * (1 / length)} : fallback;
}

/// One vertex for each different corner, with tangents. Every corner must have all its attributes.
MeshData indexedMesh(const CornerMesh& mesh);

}  // namespace dapple
