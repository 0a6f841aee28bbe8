// Picture files.
#pragma once

#include <map>
#include <string>

#include "assets/progress.hpp"
#include "base/files.hpp"
#include "base/image.hpp"

namespace dapple {

/// PNG, JPEG, BMP, TGA, GIF, Radiance HDR or a raw glman texture, told by content. Alpha is
/// straight. A PNG is unpacked in one step, and tells no progress.
Image decodeImage(std::string_view bytes, const Path& file, const Progress& progress = {});
Image loadImage(const Path& file);
/// What the header claims, which a packed file's length does not tell. Zero if it claims nothing.
glm::i64vec2 claimedSize(std::string_view bytes);

/// UTF-8 texts by keyword, as a PNG keeps them beside its pixels.
using PngTexts = std::map<std::string, std::string>;

/// `image` has byte samples and straight alpha. An opaque one is written without alpha.
std::string encodePng(const Image& image, const PngTexts& texts = {});
/// Empty for any other kind of file.
PngTexts pngTexts(std::string_view bytes);

}  // namespace dapple
