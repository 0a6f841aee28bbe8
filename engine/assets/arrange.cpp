#include "assets/arrange.hpp"

#include <algorithm>
#include <utility>

#include "assets/weld.hpp"

namespace dapple {
namespace {

using Indices = std::vector<std::uint32_t>;
using IndexRun = std::span<const std::uint32_t>;

std::size_t nextCorner(std::size_t corner) { return corner % 3 == 2 ? corner - 2 : corner + 1; }

template <class T>
void dropRepeats(std::vector<T>& items) {
    std::sort(items.begin(), items.end());
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

Indices pointsOf(IndexRun triangles) {
    Indices points(triangles.begin(), triangles.end());
    dropRepeats(points);
    return points;
}

/// Each edge once. With `copies` at 2, an end stands in for its own neighbour.
Indices edgesOf(IndexRun triangles, std::size_t copies) {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> edges;
    for (std::size_t i = 0; i < triangles.size(); ++i)
        edges.emplace_back(std::minmax(triangles[i], triangles[nextCorner(i)]));
    dropRepeats(edges);
    Indices lines;
    for (const auto& [from, to] : edges) {
        lines.insert(lines.end(), copies, from);
        lines.insert(lines.end(), copies, to);
    }
    return lines;
}

/// A triangle with too few corners for a patch repeats its last.
Indices patchesOf(IndexRun triangles, std::size_t size) {
    if (size < 3) return size == 2 ? edgesOf(triangles, 1) : pointsOf(triangles);
    Indices patches;
    while (!triangles.empty()) {
        const bool quad = size > 3 && triangles.size() >= 6 && triangles[3] == triangles[0] &&
                          triangles[4] == triangles[2];
        patches.insert(patches.end(), triangles.begin(), triangles.begin() + 3);
        patches.insert(patches.end(), size - 3, triangles[quad ? 5 : 2]);
        triangles = triangles.subspan(quad ? 6 : 3);
    }
    return patches;
}

/// After each corner comes the far corner of the triangle across the next edge, or at a border
/// the triangle's own. Edges are matched by position, so a seam in (s,t) is no border.
Indices withAdjacency(const MeshData& mesh) {
    std::vector<glm::vec3> positions(mesh.vertices.size());
    std::ranges::transform(mesh.vertices, positions.begin(),
                           [](const Vertex& vertex) { return glm::vec3{vertex.position}; });
    const Indices welded = weld(positions);
    const auto edge = [&](std::size_t from, std::size_t to) {
        return std::uint64_t{welded[mesh.indices[from]]} << 32 | welded[mesh.indices[to]];
    };
    const auto opposite = [&](std::size_t corner) {
        return mesh.indices[nextCorner(nextCorner(corner))];
    };

    std::vector<std::pair<std::uint64_t, std::uint32_t>> farCorners;
    for (std::size_t i = 0; i < mesh.indices.size(); ++i)
        farCorners.emplace_back(edge(i, nextCorner(i)), opposite(i));
    std::sort(farCorners.begin(), farCorners.end());

    Indices indices;
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const std::pair twin{edge(nextCorner(i), i), std::uint32_t{0}};
        const auto found = std::lower_bound(farCorners.begin(), farCorners.end(), twin);
        const bool border = found == farCorners.end() || found->first != twin.first;
        indices.insert(indices.end(), {mesh.indices[i], border ? opposite(i) : found->second});
    }
    return indices;
}

Indices arrangedRun(IndexRun triangles, Primitive primitive, int patchVertices) {
    switch (primitive) {
        case Primitive::Points: return pointsOf(triangles);
        case Primitive::Patches: return patchesOf(triangles, patchVertices);
        case Primitive::LinesAdjacency: return edgesOf(triangles, 2);
        default: return edgesOf(triangles, 1);
    }
}

}  // namespace

void arrange(MeshData& mesh, Primitive primitive, int patchVertices) {
    if (mesh.primitive != Primitive::Triangles || primitive == Primitive::Triangles) return;
    if (primitive == Primitive::Patches && (patchVertices < 1 || patchVertices > largestPatch))
        fail({}, "a patch has 1 to {} vertices, not {}", largestPatch, patchVertices);
    mesh.primitive = primitive;

    if (primitive == Primitive::TrianglesAdjacency) {
        mesh.indices = withAdjacency(mesh);
        for (MeshPart& part : mesh.parts) {
            part.firstIndex *= 2;
            part.indexCount *= 2;
        }
    } else if (mesh.parts.empty()) {
        mesh.indices = arrangedRun(mesh.indices, primitive, patchVertices);
    } else {
        const Indices triangles = std::exchange(mesh.indices, {});
        for (MeshPart& part : mesh.parts) {
            const Indices run =
                arrangedRun(IndexRun{triangles}.subspan(part.firstIndex, part.indexCount),
                            primitive, patchVertices);
            part.firstIndex = mesh.indices.size();
            part.indexCount = run.size();
            mesh.indices.insert(mesh.indices.end(), run.begin(), run.end());
        }
    }
}

}  // namespace dapple
