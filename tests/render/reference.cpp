#include "render/reference.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/gtc/matrix_transform.hpp>
#include <numbers>
#include <numeric>

#include "render/fixture.hpp"

namespace dapple::test {
namespace {

using Sampling = std::function<glm::dvec3(int x, int y)>;

/// Blurs each row of `width` pixels, and gives the result with rows and columns swapped. It works
/// on bare numbers, since it runs unoptimised in the sanitizers' builds.
std::vector<double> blurredAcross(const std::vector<double>& rgb, int width, int radius,
                                  double sigma) {
    std::vector<double> weights;
    for (int i = -radius; i <= radius; ++i)
        weights.push_back(std::exp(-i * i / (2 * sigma * sigma)));
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    const int height = static_cast<int>(rgb.size()) / 3 / width;
    std::vector<double> swapped(rgb.size());
    std::vector<double> padded(width + 2 * radius);
    for (int y = 0; y < height; ++y)
        for (int channel = 0; channel < 3; ++channel) {
            for (int x = -radius; x < width + radius; ++x)
                padded[x + radius] = rgb[(y * width + std::clamp(x, 0, width - 1)) * 3 + channel];
            for (int x = 0; x < width; ++x)
                swapped[(x * height + y) * 3 + channel] =
                    std::inner_product(weights.data(), weights.data() + weights.size(), &padded[x],
                                       0.0) /
                    total;
        }
    return swapped;
}

/// Unrounded between the two axes, unlike the effect.
Sampling gaussianOf(glm::ivec2 size, const Sampling& pixel, int radius, double sigma) {
    std::vector<double> rgb;
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x) {
            const glm::dvec3 color = pixel(x, y);
            rgb.insert(rgb.end(), {color.r, color.g, color.b});
        }
    rgb = blurredAcross(blurredAcross(rgb, size.x, radius, sigma), size.y, radius, sigma);
    return [rgb, size](int x, int y) {
        const int first = (y * size.x + x) * 3;
        return glm::dvec3{rgb[first], rgb[first + 1], rgb[first + 2]};
    };
}

glm::dvec3 sobelAt(const Image& image, int x, int y) {
    static constexpr std::array<double, 9> horizontal{3, 0, -3, 10, 0, -10, 3, 0, -3};
    static constexpr std::array<double, 9> vertical{3, 10, 3, 0, 0, 0, -3, -10, -3};
    glm::dvec3 across{0};
    glm::dvec3 up{0};
    for (int i = 0; i < 9; ++i) {
        const glm::dvec3 pixel = clampedPixel(image, x + i % 3 - 1, y + i / 3 - 1);
        across += horizontal.at(i) * pixel;
        up += vertical.at(i) * pixel;
    }
    return glm::sqrt(across * across + up * up);
}

glm::dvec3 vignetteAt(const Image& image, int x, int y) {
    const glm::dvec2 uv = (glm::dvec2{x, y} + 0.5) / glm::dvec2{image.size};
    const double toCorner =
        glm::distance(uv, {0.5, 0.5}) / glm::distance(glm::dvec2{0}, {0.5, 0.5});
    return clampedPixel(image, x, y) * (1 - 0.75 * glm::smoothstep(0.3, 1.0, toCorner));
}

glm::dvec3 scanlineAt(const Image& image, int x, int y) {
    return clampedPixel(image, x, y) *
           (1 - 0.35 * (1 + std::sin(2 * std::numbers::pi * (y + 0.5) / 4)) / 2);
}

glm::dvec3 turnedHue(glm::dvec3 color) {
    const glm::dvec3 turned{glm::rotate(glm::dmat4{1}, glm::radians(30.0), {1, 1, 1}) *
                            glm::dvec4{color, 0}};
    return glm::mix(glm::dvec3{(color.r + color.g + color.b) / 3}, turned, 1.2);
}

glm::dvec3 filmic(glm::dvec3 color) {
    const glm::dvec3 x = glm::max(0.65 * color * color - 0.004, 0.0);
    return (6.2 * x * x + 0.5 * x) / (6.2 * x * x + 1.7 * x + 0.06);
}

auto byPlace(glm::dvec3 (*color)(const Image&, int, int)) {
    return [color](const Image& image) {
        return mapPixels(image, [&](int x, int y) { return color(image, x, y); });
    };
}

auto byColor(glm::dvec3 (*change)(glm::dvec3)) {
    return [change](const Image& image) {
        return mapPixels(image, [&](int x, int y) { return change(clampedPixel(image, x, y)); });
    };
}

}  // namespace

glm::dvec3 clampedPixel(const Image& image, int x, int y) {
    const glm::dvec3 stored{
        image.at(std::clamp(x, 0, image.size.x - 1), std::clamp(y, 0, image.size.y - 1))};
    return glm::round(stored * 255.0) / 255.0;
}

Image mapPixels(const Image& like, const std::function<glm::dvec3(int x, int y)>& color) {
    return paint(like.size, [&](int x, int y) { return glm::vec4{color(x, y), 1}; });
}

double lumaOf(glm::dvec3 color) { return 0.21 * color.r + 0.72 * color.g + 0.07 * color.b; }

Image referenceGaussian(const Image& image, int radius, double sigma) {
    return mapPixels(image, gaussianOf(
                                image.size, [&](int x, int y) { return clampedPixel(image, x, y); },
                                radius, sigma));
}

Image referenceBloom(const Image& image, double threshold, int radius, double sigma,
                     double strength) {
    const auto bright = [&](int x, int y) {
        const glm::dvec3 pixel = clampedPixel(image, x, y);
        return lumaOf(pixel) > threshold + 1e-12 ? pixel : glm::dvec3{0};
    };
    const Sampling bloom = gaussianOf(image.size, bright, radius, sigma);
    return mapPixels(
        image, [&](int x, int y) { return clampedPixel(image, x, y) + strength * bloom(x, y); });
}

const std::map<std::string, std::function<Image(const Image&)>>& referenceEffects() {
    static const std::map<std::string, std::function<Image(const Image&)>> effects{
        {"greyscale", byColor([](glm::dvec3 color) { return glm::dvec3{lumaOf(color)}; })},
        {"contrast", byColor([](glm::dvec3 color) { return 0.5 + 1.25 * (color - 0.5); })},
        {"hue", byColor(turnedHue)},
        {"tonemap", byColor(filmic)},
        {"vignette", byPlace(vignetteAt)},
        {"scanlines", byPlace(scanlineAt)},
        {"sobel", byPlace(sobelAt)},
        {"gaussian", [](const Image& image) { return referenceGaussian(image, 5, 9); }},
        {"bloom", [](const Image& image) { return referenceBloom(image, 0.6, 5, 9, 1); }},
    };
    return effects;
}

}  // namespace dapple::test
