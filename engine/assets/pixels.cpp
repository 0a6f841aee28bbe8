#include "assets/pixels.hpp"

#include <algorithm>
#include <cstring>

#include "base/limits.hpp"

namespace dapple {

void checkPictureSize(const Path& file, std::int64_t width, std::int64_t height,
                      std::int64_t layers) {
    if (std::min({width, height, layers}) < 1)
        fail({file}, "the picture is damaged: its size is {}x{}", width, height);
    if (std::max({width, height, layers}) > limits::pictureSide)
        fail({file}, "the picture is {}x{}, over the limit of {} pixels a side", width, height,
             limits::pictureSide);
    if (static_cast<std::size_t>(width * height * layers) > limits::picturePixels)
        fail({file}, "the picture has {} pixels, over the limit of {}", width * height * layers,
             limits::picturePixels);
}

void failCutShort(const Path& file) {
    fail({file}, "the picture is cut short; it may still be being written or copied");
}

void flipRows(Image& image) {
    const std::size_t length = image.rowBytes();
    for (int layer = 0; layer < image.layers; ++layer) {
        const auto row = [&](int y) { return &image.bytes[length * (layer * image.size.y + y)]; };
        for (int y = 0; y < image.size.y / 2; ++y)
            std::swap_ranges(row(y), row(y) + length, row(image.size.y - 1 - y));
    }
}

Image upright(Image image, int orientation) {
    if (orientation < 2 || orientation > 8) return image;
    // EXIF counts rows from the top. Ours count from the bottom, so a swap of the axes mirrors
    // about the other diagonal: 7, not 5, is the plain swap.
    const bool swapAxes = orientation >= 5;
    const bool mirrorX =
        orientation == 2 || orientation == 3 || orientation == 5 || orientation == 6;
    const bool mirrorY =
        orientation == 3 || orientation == 4 || orientation == 5 || orientation == 8;
    Image turned =
        Image::blank(swapAxes ? glm::ivec2{image.size.y, image.size.x} : image.size, image.type);
    const std::size_t pixel = bytesPerPixel(image.type);
    for (int y = 0; y < turned.size.y; ++y) {
        for (int x = 0; x < turned.size.x; ++x) {
            glm::ivec2 from = swapAxes ? glm::ivec2{y, x} : glm::ivec2{x, y};
            if (mirrorX) from.x = image.size.x - 1 - from.x;
            if (mirrorY) from.y = image.size.y - 1 - from.y;
            std::memcpy(&turned.bytes[y * turned.rowBytes() + x * pixel],
                        &image.bytes[from.y * image.rowBytes() + from.x * pixel], pixel);
        }
    }
    return turned;
}

}  // namespace dapple
