// The noise textures, Noise2 and Noise3.
#pragma once

#include <string_view>

#include "base/image.hpp"

namespace dapple {

/// `name` is "noise2" or "noise3", with ":128" or the like for another side than 64. The channels
/// are four octaves of gradient noise, of 4, 8, 16 and 32 cells a side, that tile and swing about
/// 127/255 as far as glman's do. The bytes are the same on every platform and must never change.
Image makeNoise(std::string_view name);

}  // namespace dapple
