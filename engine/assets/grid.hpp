// Turns a formula for a surface into triangles, with normals and tangents.
#pragma once

#include <functional>

#include "assets/mesh_data.hpp"

namespace dapple {

/// A surface over the unit square of (u, v). Seen from outside, v is a left turn from u. An edge
/// of the square may shrink to a point, as at a pole.
struct Grid {
    glm::ivec2 cells{1};
    std::function<glm::dvec3(glm::dvec2)> position;
    std::function<glm::dvec2(glm::dvec2)> texCoord = [](glm::dvec2 uv) { return uv; };
};

/// Appends the surfaces to `mesh`. Fails at once if that would pass the limit on triangles.
void addGrids(MeshData& mesh, std::span<const Grid> grids);
void addGrid(MeshData& mesh, const Grid& grid);

/// The cosine and sine of so many turns. They are exact at each quarter, so that seams close.
glm::dvec2 onCircle(double turns);

}  // namespace dapple
