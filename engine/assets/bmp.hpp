// BMP files. stb_image refuses several kinds that Windows tools write, so they are read here.
#pragma once

#include <string_view>

#include "base/image.hpp"
#include "base/problem.hpp"

namespace dapple {

Image decodeBmp(std::string_view bytes, const Path& file);

}  // namespace dapple
