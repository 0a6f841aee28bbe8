// Picture files.
#pragma once

#include <map>
#include <string>

#include "base/files.hpp"
#include "base/image.hpp"

namespace dapple {

/// PNG, JPEG, BMP, TGA, GIF, Radiance HDR or a raw glman texture, told by content. Alpha is
/// straight.
Image decodeImage(std::string_view bytes, const Path& file);
Image loadImage(const Path& file);

/// UTF-8 texts by keyword, as a PNG keeps them beside its pixels.
using PngTexts = std::map<std::string, std::string>;

/// `image` has byte samples and straight alpha. An opaque one is written without alpha.
std::string encodePng(const Image& image, const PngTexts& texts = {});
/// Empty for any other kind of file.
PngTexts pngTexts(std::string_view bytes);

}  // namespace dapple
