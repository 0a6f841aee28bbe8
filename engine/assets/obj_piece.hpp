// Parses one piece of an OBJ file into its place in the whole.
#pragma once

#include <map>

#include "assets/obj_outline.hpp"
#include "assets/obj_parser.hpp"

namespace dapple {

/// What a file may hold that Dapple mends or leaves out. Each is reported once, at its first line.
enum class ObjQuirk {
    FreeForm,
    Lines,
    Points,
    ShortFace,
    UnknownStatement,
    BadNormal,
    BadTexCoord,
    AbsentNormals,
    AbsentTexCoords,
};

/// What a piece holds that the outline made no place for.
struct ObjExtras {
    std::vector<glm::vec3> colors;  ///< From the piece's first position on; negative for none.
    std::vector<ObjSetting> settings;
    std::map<ObjQuirk, Problem> quirks;
};

/// `before` counts what precedes `text`, and `content` has the sizes in `total`. A normal or (s,t)
/// that cannot be used is stored as NaN.
ObjExtras parseObjPiece(std::string_view text, const ObjCounts& before, const ObjCounts& total,
                        const Path& file, ObjContent& content);

}  // namespace dapple
