// What Dapple reads of a JPEG itself. stb_image decodes the pixels.
#pragma once

#include <glm/glm.hpp>
#include <string_view>

#include "base/problem.hpp"

namespace dapple {

bool isJpeg(std::string_view bytes);
/// As stored, before any turning. Zero if the file does not say.
glm::ivec2 jpegSize(std::string_view bytes);
/// EXIF's, from 1 to 8.
int jpegOrientation(std::string_view bytes);

/// Fails on code tables that are too long or missing, which stb_image takes on trust: it would
/// write past its memory, or make up a picture.
void checkJpegTables(std::string_view bytes, const Path& file);

}  // namespace dapple
