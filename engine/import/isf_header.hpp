// The JSON comment that opens an ISF file, of version 1 or 2.
#pragma once

#include "glsl/shader.hpp"

namespace dapple {

struct IsfInput {
    Parameter parameter;
    std::string_view glslType;
    bool image = false;  ///< A picture that the host feeds, unlike audio or an imported one.
};

struct IsfHeader {
    std::string description;
    std::vector<IsfInput> inputs;  ///< Imported pictures come last.
    std::vector<Buffer> buffers;
    std::vector<std::string> targets;  ///< One for each pass, of which there is at least one.
    Problems warnings;
};

/// Whether `text` opens with a comment that holds a JSON object.
bool hasIsfHeader(std::string_view text);
/// `text` is the content of `file`.
IsfHeader readIsfHeader(std::string_view text, const Path& file, FileReader& files);

}  // namespace dapple
