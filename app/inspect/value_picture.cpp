#include "inspect/value_picture.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace dapple {
namespace {

using ByteColor = glm::vec<4, std::uint8_t>;

std::size_t pixelsIn(const Image& floats) { return floats.bytes.size() / sizeof(glm::vec4); }

glm::vec4 floatsAt(const Image& floats, std::size_t index) {
    glm::vec4 pixel;
    std::memcpy(&pixel, &floats.bytes[index * sizeof pixel], sizeof pixel);
    return pixel;
}

void putColor(Image& image, std::size_t index, ByteColor color) {
    std::memcpy(&image.bytes[index * sizeof color], &color, sizeof color);
}

std::optional<ByteColor> warningColor(glm::vec4 pixel) {
    if (std::isfinite(pixel.x + pixel.y + pixel.z + pixel.w)) return std::nullopt;
    if (glm::any(glm::isnan(pixel))) return ByteColor{255, 0, 255, 255};
    if (glm::any(glm::isinf(pixel))) return ByteColor{255, 230, 0, 255};
    return std::nullopt;
}

}  // namespace

PixelValue ValuePicture::at(glm::ivec2 pixel) const {
    if (pixel.x < 0 || pixel.y < 0 || pixel.x >= floats.size.x || pixel.y >= floats.size.y)
        return {};
    return decode(floats.at(pixel.x, pixel.y));
}

std::optional<Range> rangeOf(const ValuePicture& picture) {
    Range range{INFINITY, -INFINITY};
    for (std::size_t index = 0; index < pixelsIn(picture.floats); ++index) {
        const PixelValue value = picture.decode(floatsAt(picture.floats, index));
        for (int i = 0; i < std::min(value.count, 3); ++i)
            if (const float number = value.components[i]; std::isfinite(number))
                range = {std::min(range.min, number), std::max(range.max, number)};
    }
    return range.min <= range.max ? std::optional{range} : std::nullopt;
}

Image colorize(const ValuePicture& picture, Range range) {
    Image image = Image::blank(picture.floats.size);
    const double low = range.min;
    const double scale = range.min == range.max ? 0 : 255 / (range.max - low);
    for (std::size_t index = 0; index < pixelsIn(picture.floats); ++index) {
        const PixelValue value = picture.decode(floatsAt(picture.floats, index));
        if (value.count == 0) continue;
        ByteColor color{0, 0, 0, 255};
        for (int i = 0; i < (value.count == 2 ? 2 : 3); ++i) {
            const double level = (value.components[value.count == 1 ? 0 : i] - low) * scale;
            color[i] = level > 0 ? static_cast<std::uint8_t>(std::min(level + 0.5, 255.0)) : 0;
        }
        putColor(image, index, warningColor(value.components).value_or(color));
    }
    return image;
}

std::optional<Image> markNonFinite(const Image& floats) {
    std::optional<Image> marks;
    for (std::size_t index = 0; index < pixelsIn(floats); ++index) {
        const auto color = warningColor(floatsAt(floats, index));
        if (color && !marks) marks = Image::blank(floats.size);
        if (color) putColor(*marks, index, *color);
    }
    return marks;
}

std::string exactText(float number) {
    return std::isnan(number) ? "nan" : fmt::format("{}", number);
}

std::string exactText(const PixelValue& value) {
    std::string text;
    for (int i = 0; i < value.count; ++i)
        text += (i > 0 ? " " : "") + exactText(value.components[i]);
    return text;
}

}  // namespace dapple
