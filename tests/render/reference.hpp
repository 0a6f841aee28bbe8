// The effects' formulas on the CPU, written the slow and obvious way, in double precision.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "base/image.hpp"

namespace dapple::test {

/// Reads past an edge clamp to it.
glm::dvec3 clampedPixel(const Image& image, int x, int y);
/// An opaque picture of bytes, the size of `like`.
Image mapPixels(const Image& like, const std::function<glm::dvec3(int x, int y)>& color);

double lumaOf(glm::dvec3 color);
Image referenceGaussian(const Image& image, int radius, double sigma);
Image referenceBloom(const Image& image, double threshold, int radius, double sigma,
                     double strength);

/// By name, each effect with its default values.
const std::map<std::string, std::function<Image(const Image&)>>& referenceEffects();

}  // namespace dapple::test
