// Writes out loops whose bounds are known, since drivers give up on long ones.
#pragma once

#include "glsl/constant.hpp"

namespace dapple {

/// `text` with each loop like `for (int i = -radius; i <= radius; ++i)` replaced by copies of its
/// body, on the loop's first line. A loop stays if it jumps, changes its counter or is too long.
std::string unrollLoops(std::string_view text, const Constants& known);

}  // namespace dapple
