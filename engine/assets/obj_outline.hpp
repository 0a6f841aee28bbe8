// A quick first pass over an OBJ file. It counts what each piece of the text holds, so that the
// pieces can then be parsed side by side, each straight into its place and knowing its lines.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/problem.hpp"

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
    std::string_view text;
    ObjCounts before;  ///< In all the pieces before it.
};

struct ObjOutline {
    std::vector<ObjPiece> pieces;
    ObjCounts total;
};

/// Fails if the mesh is over the limits.
ObjOutline outlineObj(std::string_view text, const Path& file);

/// Calls `work` with each number below `count`, on all cores. Of several exceptions it passes on
/// the one for the lowest number, so the same file always gives the same error.
void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace dapple
