// Brings a picture to another size, so that it can be compared with one of that size.
#pragma once

#include "base/image.hpp"

namespace dapple {

/// Bytes, in which each pixel is the mean of those that it covers.
Image resampled(const Image& image, glm::ivec2 size);

}  // namespace dapple
