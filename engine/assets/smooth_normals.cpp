#include "assets/smooth_normals.hpp"

#include <algorithm>
#include <numeric>

#include "assets/weld.hpp"
#include "base/parallel.hpp"

namespace dapple {
namespace {

// An edge is a crease from 55 degrees: an eight-sided tube is round, and a hexagonal nut is not.
constexpr float creaseCosine = 0.5736f;
constexpr float halfCreaseCosine = 0.8870f;

/// The corners at each place. Many files repeat a position for each face or patch that uses it.
struct CornersByPlace {
    std::vector<std::uint32_t> starts;
    std::vector<std::uint32_t> corners;
};

CornersByPlace cornersByPlace(const CornerMesh& mesh) {
    // Measured from a point of the mesh, so that floats can tell far-off positions apart.
    std::vector<glm::vec3> points(mesh.positions.size());
    std::ranges::transform(mesh.positions, points.begin(), [&](const glm::dvec3& position) {
        return glm::vec3{(position - mesh.positionAt(0)) / 2.0};
    });
    const std::vector<std::uint32_t> places = weld(points);
    CornersByPlace sorted{std::vector<std::uint32_t>(places.size() + 1),
                          std::vector<std::uint32_t>(mesh.corners.size())};
    for (const Corner& corner : mesh.corners) ++sorted.starts[places[corner.position]];
    std::partial_sum(sorted.starts.begin(), sorted.starts.end(), sorted.starts.begin());
    for (std::uint32_t i = mesh.corners.size(); i-- > 0;)
        sorted.corners[--sorted.starts[places[mesh.corners[i].position]]] = i;
    return sorted;
}

/// One triangle's part in the normal at a place.
struct Facet {
    std::uint32_t corner = 0;
    std::uint32_t group = 0;
    glm::vec3 normal{0};  ///< Zero if the triangle has no area.
    float angle = 0;      ///< The weight, with which the result is the same however faces are cut.
};

Facet facetAt(const CornerMesh& mesh, std::uint32_t corner, std::uint32_t group) {
    const std::uint32_t first = corner - corner % 3;
    const glm::dvec3 one = mesh.positionAt(first + (corner + 1) % 3) - mesh.positionAt(corner);
    const glm::dvec3 two = mesh.positionAt(first + (corner + 2) % 3) - mesh.positionAt(corner);
    const glm::dvec3 normal = glm::cross(one, two);
    const double length = glm::length(normal);
    const double dot = glm::dot(one, two);
    // Rounding leaves a sliver along a straight line with some normal, which means nothing.
    if (length <= 1e-9 * std::abs(dot)) return {corner, group};
    return {corner, group, normal * (1 / length),
            std::acos(static_cast<float>(dot / std::sqrt(dot * dot + length * length)))};
}

glm::vec3 normalOnOwnSide(const Facet& own, std::span<const Facet> facets, glm::vec3 fallback) {
    if (own.group == flatGroup) return directionOr(own.normal, fallback);
    // Where very many triangles meet, a sample keeps the time linear.
    const std::size_t step = facets.size() / 64 + 1;
    glm::vec3 sum{0};
    for (std::size_t i = 0; i < facets.size(); i += step)
        if (facets[i].group == own.group && glm::dot(facets[i].normal, own.normal) > creaseCosine)
            sum += facets[i].normal * facets[i].angle;
    return directionOr(sum, directionOr(own.normal, fallback));
}

/// Appends to `made`. The corners get indices as if it followed the mesh's own normals.
void addNormalsAtPlace(CornerMesh& mesh, std::span<const Facet> facets,
                       std::vector<glm::vec3>& made) {
    glm::vec3 sum{0};
    for (const Facet& facet : facets) sum += facet.normal * facet.angle;
    const glm::vec3 mean = directionOr(sum, {0, 0, 1});
    const bool smooth = std::ranges::all_of(facets, [&](const Facet& facet) {
        return facet.group != flatGroup && facet.group == facets[0].group &&
               glm::dot(facet.normal, mean) > halfCreaseCosine;
    });
    const auto firstNew = std::ssize(made);
    for (const Facet& facet : facets) {
        std::uint32_t& index = mesh.corners[facet.corner].normal;
        if (index != noIndex) continue;
        const glm::vec3 normal = smooth ? mean : normalOnOwnSide(facet, facets, mean);
        const auto recent = made.begin() + std::max(firstNew, std::ssize(made) - 8);
        const auto found = std::find(recent, made.end(), normal);
        index = mesh.normals.size() + (found - made.begin());
        if (found == made.end()) made.push_back(normal);
    }
}

/// `starts` has one entry more than there are places.
std::vector<glm::vec3> normalsAtPlaces(CornerMesh& mesh, std::span<const std::uint32_t> starts,
                                       std::span<const std::uint32_t> corners,
                                       std::span<const std::uint32_t> groups) {
    std::vector<glm::vec3> made;
    made.reserve(starts.size());
    std::vector<Facet> facets;
    for (std::size_t place = 0; place + 1 < starts.size(); ++place) {
        facets.clear();
        for (std::uint32_t i = starts[place]; i < starts[place + 1]; ++i)
            facets.push_back(facetAt(mesh, corners[i], groups[corners[i] / 3]));
        addNormalsAtPlace(mesh, facets, made);
    }
    return made;
}

}  // namespace

void addMissingNormals(CornerMesh& mesh, std::span<const std::uint32_t> groups) {
    if (std::ranges::find(mesh.corners, noIndex, &Corner::normal) == mesh.corners.end()) return;
    const CornersByPlace sorted = cornersByPlace(mesh);
    constexpr std::size_t batchPlaces = 1 << 14;
    const auto startsOf = [&](std::size_t batch) {
        const std::span rest = std::span{sorted.starts}.subspan(batch * batchPlaces);
        return rest.first(std::min(rest.size(), batchPlaces + 1));
    };
    std::vector<std::vector<glm::vec3>> made((sorted.starts.size() - 1) / batchPlaces + 1);
    forEachInParallel(made.size(), [&](std::size_t batch) {
        made[batch] = normalsAtPlaces(mesh, startsOf(batch), sorted.corners, groups);
    });

    const std::size_t own = mesh.normals.size();
    std::vector<std::uint32_t> shifts;
    mesh.normals.reserve(own + sorted.starts.size());
    for (const std::vector<glm::vec3>& normals : made) {
        shifts.push_back(mesh.normals.size() - own);
        mesh.normals.insert(mesh.normals.end(), normals.begin(), normals.end());
    }
    forEachInParallel(made.size(), [&](std::size_t batch) {
        for (std::uint32_t i = startsOf(batch).front(); i < startsOf(batch).back(); ++i)
            if (std::uint32_t& index = mesh.corners[sorted.corners[i]].normal; index >= own)
                index += shifts[batch];
    });
}

}  // namespace dapple
