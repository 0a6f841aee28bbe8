#include "assets/glman_shapes.hpp"

#include <array>
#include <numbers>
#include <random>

#include "assets/grid.hpp"
#include "assets/primitives.hpp"
#include "base/limits.hpp"

namespace dapple {
namespace {

/// (s,t) run as on the face of a cube map that the quad would be. Its normal is along `Axis`.
template <int Axis>
void addWall(MeshData& mesh, const ShapeArguments& arguments) {
    const glm::dmat3 axes{1};
    const glm::dvec3 right = Axis == 0 ? -axes[2] : axes[0];
    const glm::dvec3 up = Axis == 1 ? -axes[2] : axes[1];
    const double offset = arguments.number(0, 0);
    const double half = arguments.length(1, 1);
    glm::ivec2 cells{arguments.count(2, 4, 1), arguments.count(3, 4, 1)};
    if (Axis == 0) std::swap(cells.x, cells.y);
    const auto position = [=](glm::dvec2 uv) {
        return offset * axes[Axis] + half * (right * (2 * uv.x - 1) + up * (2 * uv.y - 1));
    };
    const auto texCoord = [=](glm::dvec2 uv) {
        double& mirrored = Axis == 1 ? uv.y : uv.x;
        if (offset < 0) mirrored = 1 - mirrored;
        return uv;
    };
    addGrid(mesh, {cells, position, texCoord});
}

void addDisk(MeshData& mesh, const ShapeArguments& arguments) {
    const double z = arguments.number(0, 0);
    const double radius = arguments.length(1, 1);
    const auto flat = [](glm::dvec2 uv) { return (1 - uv.y) * onCircle(uv.x); };
    addGrid(mesh, {{arguments.count(2, 64, 3), arguments.count(3, 8, 1)},
                   [=](glm::dvec2 uv) {
                       return glm::dvec3{radius * flat(uv), z};
                   },
                   [=](glm::dvec2 uv) { return 0.5 + 0.5 * flat(uv); }});
}

void addStanding(MeshData& mesh, const ShapeArguments& arguments) {
    const std::string_view centred = arguments.shape.substr(arguments.shape.find('-') + 1);
    mesh = makePrimitive(centred, {arguments.given.begin(), arguments.given.end()});
    for (Vertex& vertex : mesh.vertices) vertex.position.y -= static_cast<float>(mesh.bounds.min.y);
}

void addArrow(MeshData& mesh, const ShapeArguments& arguments) {
    // Each is an x and a radius: the tail, the shaft, the back of the head and the head.
    constexpr std::array<glm::dvec2, 5> profile{
        {{0, 0}, {0, 0.08}, {0.9, 0.08}, {0.9, 0.16}, {1, 0}}};
    std::vector<Grid> grids;
    for (std::size_t i = 0; i + 1 < profile.size(); ++i) {
        const glm::dvec2 from = profile.at(i);
        const glm::dvec2 to = profile.at(i + 1);
        const auto position = [=](glm::dvec2 uv) {
            const glm::dvec2 point = glm::mix(from, to, uv.y);
            return glm::dvec3{point.x, point.y * onCircle(uv.x)};
        };
        const int slices = static_cast<int>(arguments.count(0, 100, 1) * (to.x - from.x));
        grids.push_back({{arguments.count(1, 24, 3), std::max(slices, 1)}, position});
    }
    addGrids(mesh, grids);
}

/// Its (s,t,p) fill the unit cube as its position fills -1 to 1.
Vertex volumeVertex(glm::vec3 stp) {
    return {.position = {2.0f * stp - 1.0f, 1}, .texCoord = stp, .texDepth = stp.p};
}

float shareAlong(int index, int count) {
    return count == 1 ? 0.5f : static_cast<float>(index) / static_cast<float>(count - 1);
}

void checkVertexCount(double count, const ShapeArguments& arguments) {
    if (count > limits::vertices)
        fail({}, "the {} has more than the limit of {} vertices", arguments.shape,
             limits::vertices);
}

void addQuadBox(MeshData& mesh, const ShapeArguments& arguments) {
    const int quads = arguments.count(0, 10, 1);
    checkVertexCount(4.0 * quads, arguments);
    for (int quad = 0; quad < quads; ++quad) {
        for (const int corner : {0, 1, 3, 0, 3, 2}) mesh.indices.push_back(4 * quad + corner);
        for (int corner = 0; corner < 4; ++corner)
            mesh.vertices.push_back(
                volumeVertex({corner % 2, corner / 2, shareAlong(quad, quads)}));
    }
}

void addWireBox(MeshData& mesh, const ShapeArguments& arguments) {
    const glm::vec3 sides{arguments.length(0, 2), arguments.length(1, 2), arguments.length(2, 2)};
    mesh.primitive = Primitive::Lines;
    for (std::uint32_t corner = 0; corner < 8; ++corner) {
        const glm::vec3 outward = glm::vec3{corner % 2, corner / 2 % 2, corner >> 2} - 0.5f;
        mesh.vertices.push_back({{outward * sides, 1}, glm::normalize(outward)});
        for (const std::uint32_t axis : {1, 2, 4})
            if ((corner & axis) == 0)
                mesh.indices.insert(mesh.indices.end(), {corner, corner | axis});
    }
}

void drawInOrder(MeshData& mesh, Primitive primitive) {
    mesh.primitive = primitive;
    for (std::uint32_t i = 0; i < mesh.vertices.size(); ++i) mesh.indices.push_back(i);
}

template <bool Jittered>
void addCloud(MeshData& mesh, const ShapeArguments& arguments) {
    const glm::ivec3 counts{arguments.count(0, 10, 1), arguments.count(1, 10, 1),
                            arguments.count(2, 10, 1)};
    checkVertexCount(1.0 * counts.x * counts.y * counts.z, arguments);
    std::minstd_rand random;
    for (int i = 0; i < counts.x * counts.y * counts.z; ++i) {
        const glm::ivec3 cell{i % counts.x, i / counts.x % counts.y, i / counts.x / counts.y};
        glm::vec3 stp{0};
        for (int axis = 0; axis < 3; ++axis)
            stp[axis] = Jittered ? (cell[axis] + random() % 1024 / 1024.0f) / counts[axis]
                                 : shareAlong(cell[axis], counts[axis]);
        mesh.vertices.push_back(volumeVertex(stp));
    }
    drawInOrder(mesh, Primitive::Points);
}

template <Primitive Kind>
void addListed(MeshData& mesh, const ShapeArguments& arguments) {
    for (std::size_t i = 0; i + 3 < arguments.given.size(); i += 4)
        mesh.vertices.push_back(
            {.position = {arguments.number(i, 0), arguments.number(i + 1, 0),
                          arguments.number(i + 2, 0), arguments.number(i + 3, 1)}});
    if (Kind == Primitive::Triangles) mesh.vertices.resize(mesh.vertices.size() / 3 * 3);
    for (std::size_t i = 0; Kind == Primitive::Triangles && i < mesh.vertices.size(); ++i) {
        const auto corner = [&](std::size_t k) {
            return glm::dvec3{mesh.vertices[i / 3 * 3 + k].position};
        };
        const glm::dvec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        if (glm::length(normal) > 0) mesh.vertices[i].normal = glm::normalize(normal);
    }
    drawInOrder(mesh, Kind);
}

/// A flat fan. Its p is 0 at the centre and 1 on the seam.
void addBallFace(MeshData& mesh, std::vector<glm::vec3> corners) {
    glm::vec3 centre{0};
    for (const glm::vec3& corner : corners) centre += corner / static_cast<float>(corners.size());
    const glm::vec3 normal = glm::normalize(centre);
    const glm::vec3 east = glm::normalize(glm::cross({0, 1, 0}, normal));
    const float width = 2 * glm::distance(corners[0], centre);
    const auto flat = [&](glm::vec3 point) {
        return glm::vec2{glm::dot(point, east), glm::dot(point, glm::cross(normal, east))} / width;
    };
    std::ranges::sort(corners, {},
                      [&](glm::vec3 point) { return std::atan2(flat(point).y, flat(point).x); });
    const auto hub = static_cast<std::uint32_t>(mesh.vertices.size());
    const auto count = static_cast<std::uint32_t>(corners.size());
    corners.insert(corners.begin(), centre);
    for (const glm::vec3& point : corners)
        mesh.vertices.push_back({.position = {point, 1},
                                 .normal = normal,
                                 .texCoord = 0.5f + flat(point),
                                 .texDepth = point == centre ? 0.0f : 1.0f,
                                 .tangent = {east, 1}});
    for (std::uint32_t i = 0; i < count; ++i)
        mesh.indices.insert(mesh.indices.end(), {hub, hub + 1 + i, hub + 1 + (i + 1) % count});
}

/// An icosahedron with its tips cut off: twelve pentagons, then twenty hexagons.
void addSoccerball(MeshData& mesh, const ShapeArguments& arguments) {
    std::vector<glm::vec3> tips(12);
    for (int i = 0; i < 12; ++i) {
        tips[i][i % 3] = i / 3 % 2 == 0 ? 1 : -1;
        tips[i][(i + 1) % 3] = i < 6 ? std::numbers::phi_v<float> : -std::numbers::phi_v<float>;
    }
    const auto joined = [&](int a, int b) { return a != b && glm::dot(tips[a], tips[b]) > 0; };
    const auto cut = [&](int a, int b) {
        return static_cast<float>(arguments.length(0, 1)) *
               glm::normalize(2.0f * tips[a] + tips[b]);
    };
    std::vector<std::vector<glm::vec3>> faces(12);
    for (int pair = 0; pair < 144; ++pair) {
        const int a = pair / 12;
        const int b = pair % 12;
        if (!joined(a, b)) continue;
        faces[a].push_back(cut(a, b));
        for (int c = b + 1; a < b && c < 12; ++c)
            if (joined(a, c) && joined(b, c))
                faces.push_back({cut(a, b), cut(b, a), cut(b, c), cut(c, b), cut(c, a), cut(a, c)});
    }
    for (int face = 0; face < soccerballFaces; ++face)
        if (arguments.count(1, face, 0) == face) addBallFace(mesh, faces[face]);
}

}  // namespace

std::span<const Shape> glmanShapes() {
    static constexpr std::array shapes{
        Shape{"glman-quad-yz", addWall<0>},
        Shape{"glman-quad-xz", addWall<1>},
        Shape{"glman-quad-xy", addWall<2>},
        Shape{"glman-disk", addDisk},
        Shape{"glman-cylinder", addStanding},
        Shape{"glman-cone", addStanding},
        Shape{"glman-arrow", addArrow},
        Shape{"glman-wire-box", addWireBox},
        Shape{"glman-quad-box", addQuadBox},
        Shape{"glman-point-cloud", addCloud<false>},
        Shape{"glman-jitter-cloud", addCloud<true>},
        Shape{"glman-soccerball", addSoccerball},
        Shape{"glman-points", addListed<Primitive::Points>},
        Shape{"glman-lines", addListed<Primitive::Lines>},
        Shape{"glman-lines-adjacency", addListed<Primitive::LinesAdjacency>},
        Shape{"glman-triangles", addListed<Primitive::Triangles>},
        Shape{"glman-patches", addListed<Primitive::Patches>},
    };
    return shapes;
}

}  // namespace dapple
