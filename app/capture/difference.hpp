// How far two pictures are apart.
#pragma once

#include <optional>

#include "base/image.hpp"

namespace dapple {

/// In steps of 1/255. The colour of a wholly transparent pixel does not count.
struct Difference {
    double largest = 0;          ///< Of any channel, alpha included.
    double mean = 0;             ///< Over red, green and blue, and alpha if either picture has any.
    std::optional<double> psnr;  ///< In decibels, over the same channels. None for equal pictures.
    std::size_t pixels = 0;
    std::size_t differing = 0;  ///< The pixels in which a channel is beyond the tolerance.
};

/// The pictures have the same size.
Difference measureDifference(const Image& first, const Image& second, double tolerance = 0);
/// Each channel's absolute difference times `gain`, opaque: black where the pictures agree.
Image differencePicture(const Image& first, const Image& second, int gain = 1);

}  // namespace dapple
