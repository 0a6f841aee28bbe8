// Flattens `#include`, so that drivers see one text and errors still name the right file.
#pragma once

#include "glsl/source.hpp"

namespace dapple {

/// The text of `file` with each include in its place. An include is looked for beside the file
/// that names it, then in `shaderFolder`, and counts only the first time.
Source readSource(const Path& file, const Path& shaderFolder, FileReader& files);

/// Fails on a character outside comments that GLSL lacks, which drivers take for the file's end.
void checkCharacters(const Source& source);

}  // namespace dapple
