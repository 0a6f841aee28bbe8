#include "assets/obj_file.hpp"

#include <algorithm>
#include <limits>
#include <unordered_map>

#include "assets/obj_lines.hpp"
#include "assets/obj_materials.hpp"
#include "assets/obj_parser.hpp"
#include "assets/projected_st.hpp"
#include "assets/smooth_normals.hpp"
#include "assets/triangulate.hpp"
#include "base/text.hpp"

namespace dapple {
namespace {

/// Faces that follow each other with the same material and smoothing group.
struct FaceRun {
    std::size_t first = 0;
    std::size_t end = 0;
    std::size_t material = 0;
    std::uint32_t group = flatGroup + 1;
};

struct FaceRuns {
    std::vector<FaceRun> runs;  ///< By material, so that each is drawn in one call.
    std::vector<ObjMaterial> materials{1};
};

std::uint32_t smoothingGroup(std::string_view name) {
    const std::string word = lowerCase(trim(withoutComment(name)));
    return word == "off" || word == "0"
               ? flatGroup
               : static_cast<std::uint32_t>(std::hash<std::string>{}(word)) | 1U << 31;
}

FaceRuns faceRuns(ObjContent& content, const Path& file, FileReader& files) {
    ObjMaterials library{files, content.warnings};
    for (const ObjSetting& setting : content.settings)
        if (setting.keyword == "mtllib") library.addLibraries(setting.name, {file, setting.line});

    FaceRuns all;
    std::map<std::string_view, std::size_t> numbers;
    FaceRun run;
    const auto endRun = [&](std::size_t end) {
        run.end = end;
        if (run.first < end) all.runs.push_back(run);
        run.first = end;
    };
    for (const ObjSetting& setting : content.settings) {
        endRun(setting.firstFace);
        if (setting.keyword == "s") run.group = smoothingGroup(setting.name);
        if (setting.keyword != "usemtl") continue;
        const auto [number, isNew] = numbers.try_emplace(setting.name, all.materials.size());
        if (isNew) all.materials.push_back(library.find(setting.name, {file, setting.line}));
        run.material = number->second;
    }
    endRun(content.faceStarts.size() - 1);
    std::ranges::stable_sort(all.runs, {}, &FaceRun::material);
    return all;
}

void appendTriangles(const ObjContent& content, const FaceRun& run, std::vector<Corner>& corners) {
    std::vector<glm::dvec3> polygon;
    std::vector<Triangle> triangles;
    for (std::size_t i = run.first; i < run.end; ++i) {
        const std::span face{content.mesh.corners.data() + content.faceStarts[i],
                             content.mesh.corners.data() + content.faceStarts[i + 1]};
        if (face.size() == 3) {
            corners.insert(corners.end(), face.begin(), face.end());
            continue;
        }
        polygon.clear();
        triangles.clear();
        for (const Corner& corner : face)
            polygon.push_back(content.mesh.positions[corner.position]);
        triangulate(polygon, triangles);
        for (const Triangle& triangle : triangles)
            for (const std::uint32_t corner : triangle) corners.push_back(face[corner]);
    }
}

/// Applies a material's -s and -o options to the (s,t) of its corners.
void placeTexture(const ObjMaterial& material, std::span<Corner> corners,
                  std::vector<glm::vec2>& texCoords) {
    if (material.textureScale == glm::vec2{1} && material.textureOffset == glm::vec2{0}) return;
    constexpr float largest = std::numeric_limits<float>::max();
    std::unordered_map<std::uint32_t, std::uint32_t> placed;
    for (Corner& corner : corners) {
        if (corner.texCoord == noIndex) continue;
        const auto [index, isNew] = placed.try_emplace(corner.texCoord, texCoords.size());
        if (isNew)
            texCoords.push_back(glm::clamp(
                texCoords[corner.texCoord] * material.textureScale + material.textureOffset,
                -largest, largest));
        corner.texCoord = index->second;
    }
}

/// Replaces the polygons' corners with triangles', in the order of the runs.
void triangulateRuns(ObjContent& content, std::span<FaceRun> runs) {
    const std::size_t triangles = content.mesh.corners.size() - 2 * (content.faceStarts.size() - 1);
    // Most large meshes are triangles already, and need no copy.
    if (3 * triangles == content.mesh.corners.size() &&
        std::ranges::is_sorted(runs, {}, &FaceRun::first))
        return;
    std::vector<Corner> corners;
    corners.reserve(3 * triangles);
    for (FaceRun& run : runs) {
        const std::size_t first = corners.size() / 3;
        appendTriangles(content, run, corners);
        run.first = first;
        run.end = corners.size() / 3;
    }
    content.mesh.corners = std::move(corners);
}

/// None, if the whole mesh is plain white.
std::vector<MeshPart> partsOf(const FaceRuns& all) {
    std::vector<MeshPart> parts;
    for (const FaceRun& run : all.runs) {
        const ObjMaterial& material = all.materials[run.material];
        if (parts.empty() || parts.back().color != material.color ||
            parts.back().texture != material.texture)
            parts.push_back({3 * run.first, 0, material.color, material.texture});
        parts.back().indexCount += 3 * (run.end - run.first);
    }
    if (parts.size() == 1 && parts[0].color == glm::vec3{1} && parts[0].texture.empty())
        parts.clear();
    return parts;
}

/// Some exporters give every corner the same (s,t) rather than none. With a texture that may be
/// meant, to pick one colour from it.
void forgetDummyTexCoords(CornerMesh& mesh, std::span<const MeshPart> parts) {
    const bool textured =
        std::ranges::any_of(parts, [](const MeshPart& part) { return !part.texture.empty(); });
    if (textured ||
        std::ranges::adjacent_find(mesh.texCoords, std::not_equal_to{}) != mesh.texCoords.end())
        return;
    for (Corner& corner : mesh.corners) corner.texCoord = noIndex;
}

void measure(const CornerMesh& mesh, ObjFile& obj) {
    obj.triangles = mesh.corners.size() / 3;
    for (std::size_t i = 0; i < obj.triangles; ++i) obj.area += glm::length(mesh.areaNormal(i)) / 2;
}

/// Positions that no face uses are moved onto one that is used, so that all can be measured.
void gatherStrays(CornerMesh& mesh) {
    std::vector<std::uint8_t> used(mesh.positions.size());
    for (const Corner& corner : mesh.corners) used[corner.position] = 1;
    for (std::size_t i = 0; i < used.size(); ++i)
        if (used[i] == 0) mesh.positions[i] = mesh.positionAt(0);
}

Bounds boundsOfPoints(std::span<const glm::dvec3> points) {
    Bounds bounds{points.front(), points.front()};
    for (const glm::dvec3& point : points)
        bounds = {glm::min(bounds.min, point), glm::max(bounds.max, point)};
    return bounds;
}

/// Done in double precision, since survey coordinates lie too far out for floats to tell apart.
void fitToUnitSphere(std::span<glm::dvec3> points, const Bounds& bounds) {
    const glm::dvec3 centre = (bounds.min + bounds.max) / 2.0;
    double radius = 0;
    for (const glm::dvec3& point : points) radius = std::max(radius, glm::distance(point, centre));
    for (glm::dvec3& point : points) point = (point - centre) / (radius > 0 ? radius : 1);
}

}  // namespace

ObjFile loadObj(const Path& file, FileReader& files, ObjOptions options, const Progress& progress) {
    ObjContent content = parseObj(file, files, progress.part(0, 0.7f));
    if (!options.materials)
        std::erase_if(content.settings, [](const ObjSetting& set) { return set.keyword != "s"; });
    CornerMesh& mesh = content.mesh;
    FaceRuns all = faceRuns(content, file, files);
    triangulateRuns(content, all.runs);
    std::vector<MeshPart> parts = partsOf(all);
    forgetDummyTexCoords(mesh, parts);
    std::vector<std::uint32_t> groups;
    for (const FaceRun& run : all.runs) {
        placeTexture(all.materials[run.material],
                     std::span{mesh.corners}.subspan(3 * run.first, 3 * (run.end - run.first)),
                     mesh.texCoords);
        groups.resize(run.end, run.group);
    }

    gatherStrays(mesh);
    ObjFile obj{.bounds = boundsOfPoints(mesh.positions)};
    measure(mesh, obj);
    if (obj.area == 0)
        content.warnings.push_back(warning({file}, "none of its faces has any area"));

    progress.step(75, 100);
    addMissingNormals(mesh, groups);
    progress.step(85, 100);
    addMissingTexCoords(mesh, obj.bounds);
    if (options.fit) fitToUnitSphere(mesh.positions, obj.bounds);
    progress.step(90, 100);
    obj.mesh = indexedMesh(mesh);
    obj.mesh.parts = std::move(parts);
    obj.mesh.warnings = std::move(content.warnings);
    return obj;
}

}  // namespace dapple
