// Draws text on pictures, for captions and labels.
#pragma once

#include <string>
#include <vector>

#include "base/image.hpp"

namespace dapple {

/// The largest height of line up to `preferred` at which each of `lines` fits in `width` pixels.
float fittingLineHeight(const std::vector<std::string>& lines, float preferred, int width);

/// `corner` is the top left of the first line, in pixels from the picture's top left.
void drawLines(Image& image, const std::vector<std::string>& lines, glm::ivec2 corner,
               float lineHeight, glm::vec3 ink);

/// Light text on a dark plate at the bottom left, in a size that suits the picture.
void drawCaption(Image& image, const std::vector<std::string>& lines);

}  // namespace dapple
