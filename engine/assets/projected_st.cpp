#include "assets/projected_st.hpp"

#include <algorithm>

namespace dapple {
namespace {

struct CubeSide {
    int axis = 0;
    bool negative = false;
};

/// The front and back are favoured, so that the first view of a model crosses few seams.
CubeSide sideFacing(glm::vec3 normal) {
    const glm::vec3 liking = glm::abs(normal) * glm::vec3{1.15f, 1, 1.5f};
    int axis = liking.x > liking.y ? 0 : 1;
    if (liking.z >= liking[axis]) axis = 2;
    return {axis, normal[axis] < 0};
}

/// As on the built-in cube: upright on the four walls, and never mirrored.
glm::dvec2 projected(glm::dvec3 point, CubeSide side) {
    const double sign = side.negative ? -1 : 1;
    if (side.axis == 0) return {-sign * point.z, point.y};
    return side.axis == 1 ? glm::dvec2{point.x, -sign * point.z}
                          : glm::dvec2{sign * point.x, point.y};
}

/// The corners' normals give a less ragged seam than the triangle's own, but are not followed so
/// far that the pattern would be drawn out.
CubeSide sideOfTriangle(const CornerMesh& mesh, std::size_t triangle) {
    glm::vec3 smooth{0};
    for (const Corner& corner : std::span{mesh.corners}.subspan(3 * triangle, 3))
        smooth += mesh.normals[corner.normal];
    const glm::vec3 own = directionOr(mesh.areaNormal(triangle), smooth);
    const CubeSide side = sideFacing(smooth);
    return std::abs(own[side.axis]) > 0.35f ? side : sideFacing(own);
}

}  // namespace

void addMissingTexCoords(CornerMesh& mesh, const Bounds& bounds) {
    constexpr std::size_t sides = 6;
    const glm::dvec3 centre = (bounds.min + bounds.max) / 2.0;
    const glm::dvec3 size = bounds.max - bounds.min;
    const double scale = 1 / std::max({size.x, size.y, size.z, 1e-300});
    std::vector<std::uint32_t> known;  // By position and side.
    for (std::size_t triangle = 0; 3 * triangle < mesh.corners.size(); ++triangle) {
        const std::span corners = std::span{mesh.corners}.subspan(3 * triangle, 3);
        if (std::ranges::find(corners, noIndex, &Corner::texCoord) == corners.end()) continue;
        known.resize(sides * mesh.positions.size(), noIndex);
        const CubeSide side = sideOfTriangle(mesh, triangle);
        for (Corner& corner : corners) {
            std::uint32_t& index =
                known[sides * corner.position + (side.negative ? 3 : 0) + side.axis];
            if (index == noIndex) {
                index = mesh.texCoords.size();
                const glm::dvec3 point = (mesh.positions[corner.position] - centre) * scale;
                mesh.texCoords.emplace_back(0.5 + projected(point, side));
            }
            corner.texCoord = index;
        }
    }
}

}  // namespace dapple
