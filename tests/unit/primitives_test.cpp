#include "assets/primitives.hpp"

#include <numbers>
#include <set>

#include "assets/arrange.hpp"
#include "mesh_checks.hpp"

namespace dapple::test {
namespace {

double enclosedVolume(const MeshData& mesh) {
    double volume = 0;
    for (const MeshTriangle& triangle : trianglesOf(mesh))
        volume += glm::dot(glm::dvec3{triangle.corners[0].position}, triangle.areaNormal()) / 3;
    return volume;
}

MeshData arrangedCube(Primitive primitive, int patchVertices = 3) {
    MeshData cube = makePrimitive("cube", {2, 2, 2, 1});
    arrange(cube, primitive, patchVertices);
    return cube;
}

}  // namespace

TEST_CASE("every built-in mesh has sound frames and about the unit sphere's size", "[assets]") {
    for (const std::string& name : primitiveNames()) {
        CAPTURE(name);
        const MeshData mesh = makePrimitive(name);
        checkFrames(mesh);
        CHECK(glm::length(mesh.bounds.min + mesh.bounds.max) / 2 < 0.005);
        CHECK(mesh.bounds.max.x == Approx(1).margin(0.31));
    }
}

TEST_CASE("solids have the volume and area that their arguments give", "[assets]") {
    constexpr double pi = std::numbers::pi;
    const auto check = [](const MeshData& mesh, double volume, double area) {
        CHECK(enclosedVolume(mesh) == Approx(volume).epsilon(0.01));
        CHECK(areaOf(mesh) == Approx(area).epsilon(0.01));
    };
    check(makePrimitive("sphere", {2}), 32 * pi / 3, 16 * pi);
    check(makePrimitive("torus", {3, 1}), 6 * pi * pi, 12 * pi * pi);
    check(makePrimitive("torus", {1, 3}), 6 * pi * pi, 12 * pi * pi);
    check(makePrimitive("cube", {1, 2, 3}), 6, 22);
    check(makePrimitive("cylinder", {2, 3}), 12 * pi, 20 * pi);
    check(makePrimitive("cone", {3, 4}), 12 * pi, 24 * pi);
    check(makePrimitive("plane", {0, 2}), 0, 16);
    CHECK(makePrimitive("sphere", {1, 4, 2}).indices.size() == 24);  // An octahedron.
}

TEST_CASE("the sphere's (s,t) are longitude and latitude", "[assets]") {
    float worst = 0;
    for (const Vertex& vertex : makePrimitive("sphere").vertices) {
        const glm::vec2 angles = (vertex.texCoord - 0.5f) * glm::radians(glm::vec2{360, 180});
        const glm::vec3 expected{std::cos(angles.y) * std::sin(angles.x), std::sin(angles.y),
                                 std::cos(angles.y) * std::cos(angles.x)};
        worst = std::max({worst, glm::distance(glm::vec3{vertex.position}, expected),
                          glm::distance(vertex.normal, expected)});
    }
    CHECK(worst < 1e-4f);
}

TEST_CASE("the screen spans the frame, s rightward and t upward", "[assets]") {
    const MeshData screen = makePrimitive("screen");
    CHECK(areaOf(screen) == 4);
    for (const Vertex& vertex : screen.vertices)
        CHECK(vertex.position == glm::vec4{2.0f * vertex.texCoord - 1.0f, 0, 1});
}

TEST_CASE("the teapot has Newell's proportions and level poles", "[assets]") {
    const MeshData teapot = makePrimitive("teapot", {2});
    CHECK(glm::distance(teapot.bounds.max - teapot.bounds.min, {6.434, 3.15, 4}) < 0.005);
    for (const Vertex& vertex : teapot.vertices) {
        if (vertex.position.y == teapot.bounds.max.y) CHECK(vertex.normal.y > 0.999f);
        if (vertex.position.y == teapot.bounds.min.y) CHECK(vertex.normal.y < -0.999f);
    }
}

TEST_CASE("bad names and arguments of meshes are refused", "[assets]") {
    CHECK_THROWS_WITH(makePrimitive("teepot"), mentions("did you mean 'teapot'"));
    CHECK_THROWS_WITH(makePrimitive("sphere", {-1}), mentions("cannot be -1"));
    CHECK_THROWS_WITH(makePrimitive("sphere", {1, NAN}), mentions("nan"));
    CHECK_THROWS_WITH(makePrimitive("sphere", {1, 1e30f, 1e30f}), mentions("limit"));
}

TEST_CASE("a mesh is arranged as lines, points and patches", "[assets]") {
    CHECK(arrangedCube(Primitive::Wire).indices.size() == 60);  // Five edges a face.
    CHECK(arrangedCube(Primitive::LinesAdjacency).indices.size() == 120);
    CHECK(arrangedCube(Primitive::Points).indices.size() == 24);
    CHECK(arrangedCube(Primitive::Patches, 3).indices ==
          arrangedCube(Primitive::Triangles).indices);
    const std::vector<std::uint32_t> quads = arrangedCube(Primitive::Patches, 4).indices;
    CHECK(quads.size() == 24);
    CHECK(std::set(quads.begin(), quads.end()).size() == 24);
    CHECK_THROWS_WITH(arrangedCube(Primitive::Patches, 0), mentions("1 to 32"));

    MeshData halves = makePrimitive("cube", {2, 2, 2, 1});
    halves.parts = {{0, 12}, {12, 24}};
    arrange(halves, Primitive::Wire);
    CHECK(halves.parts[1].firstIndex == 20);
    CHECK(halves.parts[1].indexCount == 40);
}

TEST_CASE("adjacency crosses seams and stops at borders", "[assets]") {
    const auto borders = [](std::string_view name) {
        MeshData mesh = makePrimitive(name);
        arrange(mesh, Primitive::TrianglesAdjacency);
        int count = 0;
        for (std::size_t i = 1; i < mesh.indices.size(); i += 2)
            if (mesh.indices[i] == mesh.indices[i - i % 6 + (i + 3) % 6]) ++count;
        return count;
    };
    for (const char* closed : {"sphere", "torus", "cube", "cylinder", "cone", "knot"}) {
        CAPTURE(closed);
        CHECK(borders(closed) == 0);
    }
    CHECK(borders("screen") == 4);
}

}  // namespace dapple::test
