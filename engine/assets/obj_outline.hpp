// A quick first pass over an OBJ file. It counts what each piece of the text holds, so that the
// pieces can then be parsed side by side, each straight into its place and knowing its lines. The
// whole text is never in memory.
#pragma once

#include "assets/progress.hpp"
#include "base/files.hpp"

namespace dapple {

struct ObjCounts {
    int lines = 0;
    std::size_t positions = 0;
    std::size_t texCoords = 0;
    std::size_t normals = 0;
    std::size_t faces = 0;  ///< Those with three corners or more.
    std::size_t corners = 0;

    std::size_t triangles() const { return corners - 2 * faces; }
};

struct ObjPiece {
    std::size_t offset = 0;
    std::size_t length = 0;
    std::size_t fingerprint = 0;  ///< Of the text that was counted.
    ObjCounts before;             ///< In all the pieces before it.
};

struct ObjOutline {
    std::vector<ObjPiece> pieces;
    ObjCounts total;
};

/// Fails if the file is empty or of another kind, or the mesh is over the limits.
ObjOutline outlineObj(const Path& file, FileReader& files, const Progress& progress);

/// Fails unless it is still the text that was counted.
std::string textOfPiece(const ObjPiece& piece, const Path& file, const FileReader& files);

}  // namespace dapple
