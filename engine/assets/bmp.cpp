#include "assets/bmp.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "assets/bytes.hpp"
#include "assets/pixels.hpp"

namespace dapple {
namespace {

enum class BmpPacking : std::uint32_t {
    Plain = 0,
    Runs8 = 1,
    Runs4 = 2,
    Masks = 3,
    AlphaMasks = 6
};
using BmpColor = std::array<unsigned char, 4>;

struct BmpHeader {
    glm::ivec2 size{0};
    bool topDown = false;
    std::size_t bits = 0;
    BmpPacking packing = BmpPacking::Plain;
    std::array<std::uint32_t, 4> masks{};
    std::array<BmpColor, 256> palette{};
    std::string_view pixels;

    bool hasRuns() const { return packing == BmpPacking::Runs8 || packing == BmpPacking::Runs4; }
    std::size_t usedRowBytes() const { return (size.x * bits + 7) / 8; }
    std::size_t stride() const { return (usedRowBytes() + 3) / 4 * 4; }
};

bool isKnownBmp(BmpPacking packing, std::size_t bits) {
    switch (packing) {
        case BmpPacking::Plain: return bits == 24 || (bits <= 32 && std::has_single_bit(bits));
        case BmpPacking::Runs8: return bits == 8;
        case BmpPacking::Runs4: return bits == 4;
        case BmpPacking::Masks:
        case BmpPacking::AlphaMasks: return bits == 16 || bits == 32;
    }
    return false;
}

std::array<std::uint32_t, 4> bmpMasks(std::string_view bytes, const BmpHeader& header) {
    if (header.packing == BmpPacking::Plain) {
        if (header.bits == 16) return {0x7C00, 0x3E0, 0x1F, 0};
        return {0xFF0000, 0xFF00, 0xFF, header.bits == 32 ? 0xFF000000 : 0};
    }
    // The masks lie at the same place whether they are part of the header or follow it.
    const bool alpha = numberAt(bytes, 14, 4) >= 56 || header.packing == BmpPacking::AlphaMasks;
    return {numberAt(bytes, 54, 4), numberAt(bytes, 58, 4), numberAt(bytes, 62, 4),
            alpha ? numberAt(bytes, 66, 4) : 0};
}

BmpHeader readBmpHeader(std::string_view bytes, const Path& file) {
    const std::size_t headerBytes = numberAt(bytes, 14, 4);
    const std::size_t pixelsAt = numberAt(bytes, 10, 4);
    if (bytes.size() < 26 || bytes.size() <= pixelsAt) failCutShort(file);
    if (pixelsAt < 14 + headerBytes)
        fail({file}, "the BMP is damaged: its pixels overlap its header");

    const bool os2 = headerBytes == 12;
    const std::size_t field = os2 ? 2 : 4;
    const glm::i64vec2 size = bmpSize(bytes);
    checkPictureSize(file, size.x, std::abs(size.y));
    BmpHeader header{.size = glm::abs(size),
                     .topDown = size.y < 0,
                     .bits = numberAt(bytes, 20 + 2 * field, 2),
                     .packing = BmpPacking{headerBytes < 20 ? 0 : numberAt(bytes, 30, 4)},
                     .pixels = bytes.substr(pixelsAt)};
    if (!isKnownBmp(header.packing, header.bits))
        fail({file},
             "a BMP of {} bits a pixel with compression {} is not supported; save it as PNG",
             header.bits, static_cast<std::uint32_t>(header.packing));

    header.masks = bmpMasks(bytes, header);
    std::size_t entry = 14 + headerBytes;
    for (BmpColor& color : header.palette) {
        for (std::size_t i = 0; i < 3; ++i) color[i] = numberAt(bytes, entry + 2 - i, 1);
        color[3] = 255;
        entry += os2 ? 3 : 4;
    }
    return header;
}

/// The palette index of pixel `x`, in a row whose first pixel has the highest bits.
std::uint32_t packedIndex(std::string_view row, std::size_t x, std::size_t bits) {
    return numberAt(row, x * bits / 8, 1) >> (8 - bits - x * bits % 8) & ((1U << bits) - 1);
}

BmpColor unmasked(std::uint32_t pixel, const std::array<std::uint32_t, 4>& masks) {
    BmpColor color{};
    for (std::size_t i = 0; i < 4; ++i) {
        if (masks[i] == 0) continue;
        const int shift = std::countr_zero(masks[i]);
        const std::uint64_t most = masks[i] >> shift;
        const std::uint64_t value = (pixel & masks[i]) >> shift;
        color[i] = most == 255 ? value : (value * 255 + most / 2) / most;
    }
    return color;
}

void readBmpRows(const BmpHeader& header, Image& image, const Progress& progress) {
    const std::size_t step = header.bits / 8;
    unsigned char* out = image.bytes.data();
    for (int y = 0; y < image.size.y; ++y) {
        progress.step(y, image.size.y);
        const std::string_view row = header.pixels.substr(y * header.stride());
        for (int x = 0; x < image.size.x; ++x, out += 4) {
            const BmpColor color = header.bits <= 8
                                       ? header.palette[packedIndex(row, x, header.bits)]
                                       : unmasked(numberAt(row, x * step, step), header.masks);
            std::memcpy(out, color.data(), 4);
        }
    }
}

/// Returns whether the runs reach the end of the picture. Skipped pixels take the first colour.
bool readBmpRuns(const BmpHeader& header, Image& image, const Progress& progress) {
    for (std::size_t i = 0; i < image.bytes.size(); i += 4)
        std::memcpy(&image.bytes[i], header.palette[0].data(), 4);
    const glm::i64vec2 size{image.size};
    glm::i64vec2 at{0};
    const auto put = [&](std::string_view from, std::size_t count, std::size_t period) {
        for (std::size_t i = 0; i < count && at.x < size.x; ++i, ++at.x)
            std::memcpy(&image.bytes[4 * (at.y * size.x + at.x)],
                        header.palette[packedIndex(from, i % period, header.bits)].data(), 4);
    };
    for (std::string_view rest = header.pixels; at.y < size.y;) {
        if (rest.size() < 2) return false;
        const std::size_t count = numberAt(rest, 0, 1);
        const std::size_t code = numberAt(rest, 1, 1);
        std::size_t length = 2;
        if (count > 0) {
            put(rest.substr(1), count, 8 / header.bits);
        } else if (code == 0) {
            progress.step(at.y, size.y);
            at = {0, at.y + 1};
        } else if (code == 1) {
            break;
        } else if (code == 2) {
            at += glm::i64vec2{numberAt(rest, 2, 1), numberAt(rest, 3, 1)};
            length += 2;
        } else {
            put(rest.substr(2), code, code);
            length += (code * header.bits + 15) / 16 * 2;
        }
        rest = bytesFrom(rest, length);
    }
    return true;
}

/// Many programs leave the fourth byte at zero, and mean nothing by it.
void makeOpaqueIfInvisible(Image& image) {
    for (std::size_t i = 3; i < image.bytes.size(); i += 4)
        if (image.bytes[i] != 0) return;
    for (std::size_t i = 3; i < image.bytes.size(); i += 4) image.bytes[i] = 255;
}

}  // namespace

glm::i64vec2 bmpSize(std::string_view bytes) {
    const std::size_t field = numberAt(bytes, 14, 4) == 12 ? 2 : 4;
    return {static_cast<std::int32_t>(numberAt(bytes, 18, field)),
            static_cast<std::int32_t>(numberAt(bytes, 18 + field, field))};
}

Image decodeBmp(std::string_view bytes, const Path& file, const Progress& progress) {
    const BmpHeader header = readBmpHeader(bytes, file);
    const std::size_t needed = header.stride() * (header.size.y - 1) + header.usedRowBytes();
    if (!header.hasRuns() && header.pixels.size() < needed) failCutShort(file);
    Image image = Image::blank(header.size);
    if (!header.hasRuns())
        readBmpRows(header, image, progress);
    else if (!readBmpRuns(header, image, progress))
        failCutShort(file);
    makeOpaqueIfInvisible(image);
    if (header.topDown) flipRows(image);
    return image;
}

}  // namespace dapple
