#include "assets/obj_parser.hpp"

#include <algorithm>
#include <cmath>

#include "assets/obj_lines.hpp"
#include "assets/obj_piece.hpp"
#include "base/parallel.hpp"

namespace dapple {
namespace {

using ObjQuirks = std::map<ObjQuirk, Problem>;

[[noreturn]] void failWithoutFaces(const ObjCounts& total, const ObjQuirks& quirks,
                                   const Path& file) {
    if (quirks.contains(ObjQuirk::FreeForm))
        fail({file}, "it has no faces, only free-form surfaces or curves; export it as polygons");
    if (quirks.contains(ObjQuirk::Lines) || quirks.contains(ObjQuirk::ShortFace))
        fail({file}, "it has no faces (lines only)");
    if (total.positions > 0) fail({file}, "it has no faces (a point cloud, or a file cut short)");
    if (quirks.contains(ObjQuirk::UnknownStatement)) fail({file}, "this is not an OBJ file");
    fail({file}, "it has no faces and no vertices");
}

/// Positions without a colour of their own are white.
void gatherColors(const ObjOutline& outline, std::span<const ObjExtras> extras, CornerMesh& mesh) {
    float largest = -1;
    for (const ObjExtras& extra : extras)
        for (const glm::vec3& color : extra.colors)
            largest = std::max({largest, color.r, color.g, color.b});
    if (largest < 0) return;
    mesh.colors.resize(mesh.positions.size(), glm::vec3{1});
    for (std::size_t i = 0; i < extras.size(); ++i) {
        std::ranges::transform(extras[i].colors,
                               mesh.colors.data() + outline.pieces[i].before.positions,
                               [&](glm::vec3 color) {
                                   return color.r < 0 ? glm::vec3{1} : color * colorScale(largest);
                               });
    }
}

void forgetUnusable(CornerMesh& mesh) {
    for (Corner& corner : mesh.corners) {
        if (corner.normal != noIndex && std::isnan(mesh.normals[corner.normal].x))
            corner.normal = noIndex;
        if (corner.texCoord != noIndex && std::isnan(mesh.texCoords[corner.texCoord].x))
            corner.texCoord = noIndex;
    }
}

/// Touching new memory takes long enough to be worth a second thread.
ObjContent contentWithRoomFor(const ObjCounts& total) {
    ObjContent content;
    forEachInParallel(2, [&](std::size_t half) {
        if (half == 0) return content.mesh.corners.resize(total.corners);
        content.mesh.positions.resize(total.positions);
        content.mesh.texCoords.resize(total.texCoords);
        content.mesh.normals.resize(total.normals);
        content.faceStarts.resize(total.faces + 1);
    });
    return content;
}

}  // namespace

ObjContent parseObj(const Path& file, FileReader& files, const Progress& progress) {
    const ObjOutline outline = outlineObj(file, files, progress.part(0, 0.15f));
    const ObjCounts& total = outline.total;
    ObjContent content = contentWithRoomFor(total);
    std::vector<ObjExtras> extras(outline.pieces.size());
    forEachInParallel(extras.size(), [&](std::size_t i) {
        progress.part(0.2f, 1).step(i, extras.size());
        const ObjPiece& piece = outline.pieces[i];
        extras[i] =
            parseObjPiece(textOfPiece(piece, file, files), piece.before, total, file, content);
    });

    ObjQuirks quirks;
    for (ObjExtras& extra : extras) {
        quirks.merge(extra.quirks);
        std::ranges::move(extra.settings, std::back_inserter(content.settings));
    }
    if (total.faces == 0) failWithoutFaces(total, quirks, file);
    for (const auto& [quirk, problem] : quirks) content.warnings.push_back(problem);
    std::ranges::stable_sort(content.warnings, {},
                             [](const Problem& problem) { return problem.where.line; });
    if (quirks.contains(ObjQuirk::BadNormal) || quirks.contains(ObjQuirk::BadTexCoord))
        forgetUnusable(content.mesh);
    gatherColors(outline, extras, content.mesh);
    return content;
}

}  // namespace dapple
