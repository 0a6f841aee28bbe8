// The files behind shaders: listing them, and making new ones from templates and copies.
#pragma once

#include "import/library.hpp"

namespace dapple {

/// The shader's own file, and then its other stages and its includes.
std::vector<Path> filesOf(const Shader& shader);

/// `folder`/`stem``extension`, with a number after the stem while any file there has that stem.
Path unusedFile(const Path& folder, const std::string& stem, const std::string& extension);

/// Writes a short working surface or effect.
void writeTemplate(EntryKind kind, const Path& file, const Library& library);

/// Copies the shader in `file` into `folder` under an unused name, as the library reads it now,
/// unsaved text included. A surface's other stages and starting values go along. A Shadertoy
/// export becomes a folder with a file for each tab. Gives the new name of each file.
std::map<Path, Path> copyShader(EntryKind kind, const Path& file, const Path& folder,
                                Library& library);

}  // namespace dapple
