#include "base/image.hpp"

#include <cstdint>
#include <cstring>
#include <limits>

namespace dapple {
namespace {

template <class Sample>
constexpr float fullScale = std::is_integral_v<Sample> ? std::numeric_limits<Sample>::max() : 1.0f;

template <class Sample>
glm::vec4 loadPixel(const unsigned char* bytes) {
    glm::vec<4, Sample> samples;
    std::memcpy(&samples[0], bytes, sizeof samples);
    return glm::vec4{samples} / fullScale<Sample>;
}

template <class Sample>
void storePixel(unsigned char* bytes, glm::vec4 color) {
    if constexpr (std::is_integral_v<Sample>)
        color = glm::clamp(color, 0.0f, 1.0f) * fullScale<Sample> + 0.5f;
    const glm::vec<4, Sample> samples{color};
    std::memcpy(bytes, &samples[0], sizeof samples);
}

}  // namespace

Image Image::blank(glm::ivec2 size, SampleType type, int layers) {
    Image image{size, type, layers, {}};
    image.bytes.resize(image.rowBytes() * size.y * layers);
    return image;
}

glm::vec4 Image::at(int x, int y) const {
    const unsigned char* pixel = &bytes[y * rowBytes() + x * bytesPerPixel(type)];
    if (type == SampleType::Byte) return loadPixel<std::uint8_t>(pixel);
    return type == SampleType::Short ? loadPixel<std::uint16_t>(pixel) : loadPixel<float>(pixel);
}

void Image::set(int x, int y, glm::vec4 color) {
    unsigned char* pixel = &bytes[y * rowBytes() + x * bytesPerPixel(type)];
    switch (type) {
        case SampleType::Byte: return storePixel<std::uint8_t>(pixel, color);
        case SampleType::Short: return storePixel<std::uint16_t>(pixel, color);
        case SampleType::Float: return storePixel<float>(pixel, color);
    }
}

}  // namespace dapple
