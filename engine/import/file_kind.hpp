// Tells what a file that a user brings is, from its extension and its content.
#pragma once

#include "base/files.hpp"

namespace dapple {

enum class FileKind {
    Scene,
    Glib,     ///< A glman scene.
    Capture,  ///< A PNG that remembers its scene.
    Picture,
    Mesh,
    Surface,
    Effect,
};

/// Fails on a file that is missing or of no known kind.
FileKind kindOfFile(const Path& file, FileReader& files);
/// Of the pictures that can be read.
const std::vector<std::string>& pictureExtensions();
/// Fails on a missing file, with the nearest name in its folder.
void requireFile(const Path& file, FileReader& files);

}  // namespace dapple
