#include "capture/difference.hpp"

#include <algorithm>
#include <cmath>

namespace dapple {
namespace {

/// Rounded to what 16 bits can tell apart, so that a step of one byte is exactly 1.
glm::dvec4 differenceAt(const Image& first, const Image& second, int x, int y) {
    const auto shown = [](glm::dvec4 color) { return color.a == 0 ? glm::dvec4{0} : color; };
    return glm::round(glm::abs(shown(first.at(x, y)) - shown(second.at(x, y))) * 65535.0) / 257.0;
}

}  // namespace

Difference measureDifference(const Image& first, const Image& second, double tolerance) {
    Difference result;
    double sum = 0;
    double squares = 0;
    bool opaque = true;
    for (int y = 0; y < first.size.y; ++y)
        for (int x = 0; x < first.size.x; ++x) {
            const glm::dvec4 gap = differenceAt(first, second, x, y);
            const double largest = std::max({gap.r, gap.g, gap.b, gap.a});
            result.largest = std::max(result.largest, largest);
            result.differing += largest > tolerance ? 1 : 0;
            ++result.pixels;
            sum += gap.r + gap.g + gap.b + gap.a;
            squares += glm::dot(gap, gap);
            opaque = opaque && gap.a == 0 && first.at(x, y).a == 1;
        }
    const double samples = static_cast<double>(result.pixels) * (opaque ? 3 : 4);
    result.mean = sum / samples;
    if (squares > 0) result.psnr = 10 * std::log10(255.0 * 255.0 * samples / squares);
    return result;
}

Image differencePicture(const Image& first, const Image& second) {
    Image picture = Image::blank(first.size);
    for (int y = 0; y < first.size.y; ++y)
        for (int x = 0; x < first.size.x; ++x) {
            const glm::vec4 gap = differenceAt(first, second, x, y) / 255.0;
            picture.set(x, y, {glm::max(glm::vec3{gap}, gap.a), 1});
        }
    return picture;
}

}  // namespace dapple
