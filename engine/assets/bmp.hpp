// BMP files. stb_image refuses several kinds that Windows tools write, so they are read here.
#pragma once

#include <string_view>

#include "assets/progress.hpp"
#include "base/image.hpp"
#include "base/problem.hpp"

namespace dapple {

/// As the header has it: the height is negative if the top row comes first.
glm::i64vec2 bmpSize(std::string_view bytes);
Image decodeBmp(std::string_view bytes, const Path& file, const Progress& progress);

}  // namespace dapple
