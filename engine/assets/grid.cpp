#include "assets/grid.hpp"

#include <cmath>
#include <numbers>

#include "base/limits.hpp"

namespace dapple {
namespace {

Vertex gridVertex(const Grid& grid, glm::dvec2 uv) {
    // Slopes are taken just inside the square, because at a pole they have only a limit.
    constexpr double step = 1e-7;
    const glm::dvec2 inside = glm::clamp(uv, 1e-5, 1 - 1e-5);
    const auto slopes = [inside](const auto& function) {
        const auto here = function(inside);
        return std::pair{function(inside + glm::dvec2{step, 0}) - here,
                         function(inside + glm::dvec2{0, step}) - here};
    };
    const auto [alongU, alongV] = slopes(grid.position);
    const auto [stAlongU, stAlongV] = slopes(grid.texCoord);
    const double handedness = stAlongU.x * stAlongV.y < stAlongU.y * stAlongV.x ? -1 : 1;
    const glm::dvec3 alongS = (alongU * stAlongV.y - alongV * stAlongU.y) * handedness;
    return {.position = glm::dvec4{grid.position(uv), 1},
            .normal = glm::normalize(glm::cross(alongU, alongV)),
            .texCoord = grid.texCoord(uv),
            .tangent = glm::dvec4{glm::normalize(alongS), handedness}};
}

void addUnlessCollapsed(MeshData& mesh, std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    const auto same = [&](std::uint32_t one, std::uint32_t other) {
        return mesh.vertices[one].position == mesh.vertices[other].position;
    };
    if (!same(a, b) && !same(b, c) && !same(c, a))
        mesh.indices.insert(mesh.indices.end(), {a, b, c});
}

void appendGrid(MeshData& mesh, const Grid& grid) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (int y = 0; y <= grid.cells.y; ++y)
        for (int x = 0; x <= grid.cells.x; ++x)
            mesh.vertices.push_back(gridVertex(grid, glm::dvec2{x, y} / glm::dvec2{grid.cells}));

    const std::uint32_t row = grid.cells.x + 1;
    for (int y = 0; y < grid.cells.y; ++y) {
        for (int x = 0; x < grid.cells.x; ++x) {
            const std::uint32_t corner = first + y * row + x;
            addUnlessCollapsed(mesh, corner, corner + 1, corner + row + 1);
            addUnlessCollapsed(mesh, corner, corner + row + 1, corner + row);
        }
    }
}

}  // namespace

void addGrids(MeshData& mesh, std::span<const Grid> grids) {
    std::size_t triangles = mesh.indices.size() / 3;
    for (const Grid& grid : grids)
        if ((triangles += std::size_t{2} * grid.cells.x * grid.cells.y) > limits::triangles)
            fail({}, "with {} by {} cells the mesh has more than the limit of {} triangles",
                 grid.cells.x, grid.cells.y, limits::triangles);
    for (const Grid& grid : grids) appendGrid(mesh, grid);
}

void addGrid(MeshData& mesh, const Grid& grid) { addGrids(mesh, {&grid, 1}); }

glm::dvec2 onCircle(double turns) {
    const double angle = 2 * std::numbers::pi * (turns - std::floor(turns));
    const auto exact = [](double value) { return std::abs(value) < 1e-14 ? 0 : value; };
    return {exact(std::cos(angle)), exact(std::sin(angle))};
}

}  // namespace dapple
