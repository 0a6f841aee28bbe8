// What the picture readers share: size checks, and turning pictures round.
#pragma once

#include <cstdint>

#include "base/image.hpp"
#include "base/problem.hpp"

namespace dapple {

/// Fails unless a picture of this size is within the limits. Call it before taking the memory.
void checkPictureSize(const Path& file, std::int64_t width, std::int64_t height,
                      std::int64_t layers = 1);

[[noreturn]] void failCutShort(const Path& file);

/// Turns each layer upside down.
void flipRows(Image& image);

/// `image` as it should be shown, given its EXIF orientation from 1 to 8.
Image upright(Image image, int orientation);

}  // namespace dapple
