#include "capture/difference.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace dapple {
namespace {

/// Samples are compared at 16 bits, where a step of one byte is this much.
constexpr int byteStep = 257;
constexpr int fullSample = 255 * byteStep;

glm::ivec4 wideSamples(const Image& image, int x, int y) {
    glm::ivec4 samples;
    if (image.type == SampleType::Byte) {
        const unsigned char* pixel = &image.bytes[y * image.rowBytes() + x * std::size_t{4}];
        samples = glm::ivec4{pixel[0], pixel[1], pixel[2], pixel[3]} * byteStep;
    } else {
        samples = glm::clamp(image.at(x, y), 0.0f, 1.0f) * float{fullSample} + 0.5f;
    }
    return samples.a == 0 ? glm::ivec4{0} : samples;
}

}  // namespace

Difference measureDifference(const Image& first, const Image& second, double tolerance) {
    Difference result{.pixels = first.bytes.size() / bytesPerPixel(first.type)};
    int largest = 0;
    std::int64_t sum = 0;
    std::int64_t squares = 0;
    bool opaque = true;
    for (int y = 0; y < first.size.y; ++y)
        for (int x = 0; x < first.size.x; ++x) {
            const glm::ivec4 one = wideSamples(first, x, y);
            const glm::ivec4 gap = glm::abs(one - wideSamples(second, x, y));
            const int widest = std::max({gap.r, gap.g, gap.b, gap.a});
            largest = std::max(largest, widest);
            result.differing += widest > tolerance * byteStep ? 1 : 0;
            for (const std::int64_t channel : {gap.r, gap.g, gap.b, gap.a}) {
                sum += channel;
                squares += channel * channel;
            }
            opaque = opaque && gap.a == 0 && one.a == fullSample;
        }
    const double samples = static_cast<double>(result.pixels) * (opaque ? 3 : 4);
    result.largest = static_cast<double>(largest) / byteStep;
    result.mean = static_cast<double>(sum) / byteStep / samples;
    if (squares > 0)
        result.psnr =
            20 * std::log10(fullSample / std::sqrt(static_cast<double>(squares) / samples));
    return result;
}

Image differencePicture(const Image& first, const Image& second, int gain) {
    Image picture = Image::blank(first.size);
    auto out = picture.bytes.begin();
    for (int y = 0; y < first.size.y; ++y)
        for (int x = 0; x < first.size.x; ++x) {
            const glm::ivec4 gap = glm::abs(wideSamples(first, x, y) - wideSamples(second, x, y));
            for (const int channel : {gap.r, gap.g, gap.b})
                *out++ = std::min((std::max(channel, gap.a) * gain + byteStep / 2) / byteStep, 255);
            *out++ = 255;
        }
    return picture;
}

}  // namespace dapple
