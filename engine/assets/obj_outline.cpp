#include "assets/obj_outline.hpp"

#include <atomic>

#include "assets/foreign_format.hpp"
#include "assets/obj_lines.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"

namespace dapple {
namespace {

constexpr std::size_t pieceBytes = 256 << 10;
constexpr std::size_t glanceBytes = 4 << 10;

void refuseOtherFormats(const Path& file, std::size_t size, const FileReader& files) {
    const std::string start = plainText(files.slice(file, 0, glanceBytes), file);
    if (size <= glanceBytes && trim(start).empty()) fail({file}, "this is an empty file");
    if (const auto format = foreignFormat(start))
        fail({file}, "this is not an OBJ file but {}", *format);
}

/// Where a glance finds no end of a statement, a piece is simply longer.
std::vector<ObjPiece> piecesOf(const Path& file, std::size_t size, const FileReader& files) {
    std::vector<ObjPiece> pieces{{0, size}};
    for (std::size_t offset = pieceBytes; offset + glanceBytes < size; offset += pieceBytes) {
        const auto end = endOfWholeStatement(files.slice(file, offset, glanceBytes));
        if (!end) continue;
        pieces.back().length = offset + *end - pieces.back().offset;
        pieces.push_back({offset + *end, size - offset - *end});
    }
    return pieces;
}

std::string readPiece(const ObjPiece& piece, const Path& file, const FileReader& files) {
    return plainText(files.slice(file, piece.offset, piece.length), file);
}

/// Without a branch, since words are too short to predict.
std::size_t wordCount(std::string_view text) {
    std::size_t count = 0;
    unsigned afterBlank = 1;
    for (const char letter : text) {
        const unsigned blank = static_cast<unsigned>(letter == ' ') | (letter == '\t');
        count += afterBlank & ~blank;
        afterBlank = blank;
    }
    return count;
}

ObjCounts countStatements(std::string_view text) {
    ObjCounts counts;
    ObjLines lines{text, 0};
    for (ObjStatement statement; lines.next(statement);) {
        if (statement.kind == ObjKeyword::Position) ++counts.positions;
        if (statement.kind == ObjKeyword::TexCoord) ++counts.texCoords;
        if (statement.kind == ObjKeyword::Normal) ++counts.normals;
        const std::size_t corners =
            statement.kind == ObjKeyword::Face ? wordCount(statement.rest) : 0;
        if (corners < 3) continue;
        ++counts.faces;
        counts.corners += corners;
    }
    counts.lines = lines.nextLine();
    return counts;
}

void addCounts(ObjCounts& total, const ObjCounts& more) {
    total.lines += more.lines;
    total.positions += more.positions;
    total.texCoords += more.texCoords;
    total.normals += more.normals;
    total.faces += more.faces;
    total.corners += more.corners;
}

void checkObjLimits(std::size_t triangles, std::size_t vertices, const Path& file) {
    if (triangles > limits::triangles)
        fail({file}, "the mesh has more triangles than the limit of {}", limits::triangles);
    if (vertices > limits::vertices)
        fail({file}, "the mesh has more vertices than the limit of {}", limits::vertices);
}

}  // namespace

ObjOutline outlineObj(const Path& file, FileReader& files, const Progress& progress) {
    const std::size_t size = files.size(file);
    refuseOtherFormats(file, size, files);
    ObjOutline outline{piecesOf(file, size, files)};

    std::vector<ObjCounts> counts(outline.pieces.size());
    std::atomic<std::size_t> triangles = 0;
    std::atomic<std::size_t> positions = 0;
    forEachInParallel(counts.size(), [&](std::size_t i) {
        progress.step(i, counts.size());
        const std::string text = readPiece(outline.pieces[i], file, files);
        outline.pieces[i].fingerprint = std::hash<std::string>{}(text);
        counts[i] = countStatements(text);
        checkObjLimits(triangles += counts[i].triangles(), positions += counts[i].positions, file);
    });
    for (std::size_t i = 0; i < counts.size(); ++i) {
        outline.pieces[i].before = outline.total;
        addCounts(outline.total, counts[i]);
    }
    return outline;
}

std::string textOfPiece(const ObjPiece& piece, const Path& file, const FileReader& files) {
    std::string text = readPiece(piece, file, files);
    if (std::hash<std::string>{}(text) != piece.fingerprint)
        fail({file}, "the file changed while it was being read");
    return text;
}

}  // namespace dapple
