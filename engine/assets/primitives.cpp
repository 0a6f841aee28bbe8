#include "assets/primitives.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "assets/glman_shapes.hpp"
#include "assets/grid.hpp"
#include "assets/teapot.hpp"
#include "base/text.hpp"

namespace dapple {
namespace {

/// A point on a circle around Y. It runs eastward, and is half way round at +Z.
glm::dvec3 aroundY(double turns, double radius, double y) {
    const glm::dvec2 circle = -radius * onCircle(turns);
    return {circle.y, y, circle.x};
}

/// A disc that faces away from the origin, with (s,t) laid flat across it.
Grid capGrid(double radius, double y, int slices) {
    const auto position = [=](glm::dvec2 uv) {
        return aroundY(uv.x, radius * (y > 0 ? 1 - uv.y : uv.y), y);
    };
    const auto texCoord = [=](glm::dvec2 uv) {
        const glm::dvec3 point = position(uv) / radius;
        return 0.5 + 0.5 * glm::dvec2{point.x, y > 0 ? -point.z : point.z};
    };
    return {{slices, 4}, position, texCoord};
}

Grid rectangleGrid(glm::dvec3 centre, glm::dvec3 halfRight, glm::dvec3 halfUp, glm::ivec2 cells) {
    return {cells, [=](glm::dvec2 uv) {
                return centre + halfRight * (2 * uv.x - 1) + halfUp * (2 * uv.y - 1);
            }};
}

void addSphere(MeshData& mesh, const ShapeArguments& arguments) {
    const double radius = arguments.length(0, 1);
    addGrid(mesh, {{arguments.count(1, 80, 3), arguments.count(2, 40, 2)}, [=](glm::dvec2 uv) {
                       const glm::dvec2 meridian = radius * onCircle(uv.y / 2);
                       return aroundY(uv.x, meridian.y, -meridian.x);
                   }});
}

void addTorus(MeshData& mesh, const ShapeArguments& arguments) {
    // glman scenes give the two radii in either order.
    const double first = arguments.length(0, 0.75);
    const double second = arguments.length(1, 0.4 * first);
    const double ring = std::max(first, second);
    const double tube = std::min(first, second);
    addGrid(mesh, {{arguments.count(3, 80, 3), arguments.count(2, 40, 3)}, [=](glm::dvec2 uv) {
                       const glm::dvec2 section = tube * onCircle(uv.y);
                       const glm::dvec2 plan = (ring + section.x) * onCircle(uv.x);
                       return glm::dvec3{plan.x, -section.y, plan.y};
                   }});
}

void addCube(MeshData& mesh, const ShapeArguments& arguments) {
    const double width = arguments.length(0, 1.4);
    const glm::dvec3 half =
        glm::dvec3{width, arguments.length(1, width), arguments.length(2, width)} / 2.0;
    const glm::ivec2 cells{arguments.count(3, 16, 1)};
    const glm::dvec3 x{1, 0, 0};
    const glm::dvec3 y{0, 1, 0};
    const glm::dvec3 z{0, 0, 1};
    std::vector<Grid> faces;
    for (const auto& [right, up] : {std::pair{x, y}, {-z, y}, {-x, y}, {z, y}, {x, -z}, {x, z}})
        faces.push_back(
            rectangleGrid(half * glm::cross(right, up), half * right, half * up, cells));
    addGrids(mesh, faces);
}

/// A cylinder whose top has `taper` times the radius of its base.
void addTapered(MeshData& mesh, const ShapeArguments& arguments, double taper) {
    const double radius = arguments.length(0, 0.8);
    const double height = arguments.length(1, 1.6);
    const int slices = arguments.count(2, 64, 3);
    const auto side = [=](glm::dvec2 uv) {
        return aroundY(uv.x, radius * std::lerp(1.0, taper, uv.y), height * (uv.y - 0.5));
    };
    std::vector<Grid> grids{{{slices, arguments.count(3, 24, 1)}, side},
                            capGrid(radius, -height / 2, slices)};
    if (taper > 0) grids.push_back(capGrid(radius * taper, height / 2, slices));
    addGrids(mesh, grids);
}

void addPlane(MeshData& mesh, const ShapeArguments& arguments) {
    const double half = arguments.length(1, 1);
    addGrid(mesh, rectangleGrid({0, 0, arguments.number(0, 0)}, {half, 0, 0}, {0, half, 0},
                                {arguments.count(2, 32, 1), arguments.count(3, 32, 1)}));
}

/// A tube along the trefoil.
void addKnot(MeshData& mesh, const ShapeArguments& arguments) {
    const double tube = arguments.length(0, 0.18);
    const auto position = [=](glm::dvec2 uv) {
        const glm::dvec2 once = onCircle(uv.x);
        const glm::dvec2 twice = onCircle(2 * uv.x);
        const glm::dvec2 thrice = onCircle(3 * uv.x);
        const glm::dvec3 path{once.y + 2 * twice.y, 2 * twice.x - once.x, 1.2 * thrice.y};
        const glm::dvec3 ahead{once.x + 4 * twice.x, once.y - 4 * twice.y, 3.6 * thrice.x};
        const glm::dvec3 side = glm::normalize(glm::cross(ahead, {0, 0, 1}));
        const glm::dvec3 up = glm::normalize(glm::cross(side, ahead));
        const glm::dvec2 section = tube * onCircle(uv.y);
        const glm::dvec3 centre{0, 15.0 / 32, 0};  // The path's y runs from -33/16 to 3.
        return 0.31 * (path - centre) + section.x * side + section.y * up;
    };
    // The tube is about eight times as long as it is round.
    addGrid(mesh, {{200, 24}, position, [](glm::dvec2 uv) { return uv * glm::dvec2{8, 1}; }});
}

constexpr std::array shapes{
    Shape{"sphere", addSphere, true},
    Shape{"torus", addTorus, true},
    Shape{"cube", addCube, true},
    Shape{"cylinder", [](MeshData& mesh, const auto& given) { addTapered(mesh, given, 1); }, true},
    Shape{"cone", [](MeshData& mesh, const auto& given) { addTapered(mesh, given, 0); }, true},
    Shape{"plane", addPlane},
    Shape{"teapot",
          [](MeshData& mesh, const auto& given) { addTeapot(mesh, given.length(0, 0.72)); }},
    Shape{"knot", addKnot, true},
    Shape{screenMesh,
          [](MeshData& mesh, const auto& /*given*/) {
              addGrid(mesh, rectangleGrid({0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1}));
          }},
};

}  // namespace

const std::vector<std::string>& primitiveNames() {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> listed;
        listed.reserve(shapes.size());
        for (const Shape& shape : shapes) listed.emplace_back(shape.name);
        return listed;
    }();
    return names;
}

MeshData makePrimitive(std::string_view name, const Numbers& arguments) {
    const std::span<const Shape> table = name.starts_with("glman-") ? glmanShapes() : shapes;
    const auto shape = std::ranges::find(table, name, &Shape::name);
    if (shape == table.end())
        fail({}, "there is no mesh named '{}'{}", name, suggestion(name, primitiveNames()));
    MeshData mesh;
    shape->add(mesh, {name, arguments});
    if (shape->closed) mesh.parts = {{.indexCount = mesh.indices.size(), .closed = true}};
    mesh.bounds = boundsOf(mesh.vertices);
    return mesh;
}

}  // namespace dapple
