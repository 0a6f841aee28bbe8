#include "assets/corner_mesh.hpp"

namespace dapple {
namespace {

/// Corners share a vertex only if they agree in handedness too: along the line where (s,t) is
/// mirrored, the tangents of the two sides would cancel.
struct SharedCorner {
    Corner corner;
    bool mirrored = false;
    std::uint32_t previous = noIndex;  ///< The one before it at the same position.
    glm::vec3 alongS{0};               ///< Summed over its triangles.
};

class CornerIndex {
public:
    explicit CornerIndex(std::size_t positions) : latest_(positions, noIndex) {
        shared.reserve(positions + positions / 4);
    }

    std::uint32_t find(const Corner& corner, bool mirrored) {
        // The search is cut off, or the tip of a finely divided cone would take quadratic time.
        constexpr int mostTries = 16;
        std::uint32_t& latest = latest_[corner.position];
        std::uint32_t index = latest;
        for (int tries = 0; index != noIndex && tries < mostTries; ++tries) {
            const SharedCorner& known = shared[index];
            if (known.corner.texCoord == corner.texCoord && known.corner.normal == corner.normal &&
                known.mirrored == mirrored)
                return index;
            index = known.previous;
        }
        shared.push_back({corner, mirrored, latest});
        return latest = shared.size() - 1;
    }

    std::vector<SharedCorner> shared;

private:
    std::vector<std::uint32_t> latest_;
};

Vertex vertexOf(const CornerMesh& mesh, const SharedCorner& shared) {
    const glm::vec3 normal = mesh.normals[shared.corner.normal];
    const auto across = [normal](glm::vec3 way) { return way - normal * glm::dot(normal, way); };
    glm::vec3 tangent = across(shared.alongS);
    if (glm::dot(tangent, tangent) < 1e-8f)  // (s,t) gives no direction here, so any will do.
        tangent = across(std::abs(normal.x) < 0.9f ? glm::vec3{1, 0, 0} : glm::vec3{0, 0, -1});
    Vertex vertex{.position = {mesh.positions[shared.corner.position], 1},
                  .normal = normal,
                  .texCoord = mesh.texCoords[shared.corner.texCoord],
                  .tangent = {glm::normalize(tangent), shared.mirrored ? -1 : 1}};
    if (!mesh.colors.empty())
        vertex.color = {glm::clamp(mesh.colors[shared.corner.position], 0.0f, 1.0f) * 255.0f + 0.5f,
                        255};
    return vertex;
}

}  // namespace

MeshData indexedMesh(const CornerMesh& mesh) {
    MeshData data;
    data.indices.reserve(mesh.corners.size());
    CornerIndex index{mesh.positions.size()};
    for (std::size_t first = 0; first < mesh.corners.size(); first += 3) {
        const auto edge = [&](std::size_t to) {
            const auto st = [&](std::size_t i) {
                return glm::dvec2{mesh.texCoords[mesh.corners[i].texCoord]};
            };
            return std::pair{mesh.positionAt(to) - mesh.positionAt(first), st(to) - st(first)};
        };
        const auto [one, stOne] = edge(first + 1);
        const auto [two, stTwo] = edge(first + 2);
        const double turn = stOne.x * stTwo.y - stOne.y * stTwo.x;
        const glm::vec3 alongS = directionOr((one * stTwo.y - two * stOne.y) * turn, glm::vec3{0});
        const glm::dvec3 facing = glm::cross(one, two) * turn;
        for (const Corner& corner : std::span{mesh.corners}.subspan(first, 3)) {
            const bool mirrored = glm::dot(facing, glm::dvec3{mesh.normals[corner.normal]}) < 0;
            data.indices.push_back(index.find(corner, mirrored));
            index.shared[data.indices.back()].alongS += alongS;
        }
    }
    data.vertices.reserve(index.shared.size());
    for (const SharedCorner& shared : index.shared) data.vertices.push_back(vertexOf(mesh, shared));
    data.bounds = boundsOf(data.vertices);
    return data;
}

}  // namespace dapple
