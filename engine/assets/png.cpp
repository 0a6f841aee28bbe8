// The PNG half of image_file.hpp: encoding, and the texts beside the pixels.
#include <libdeflate.h>
#include <stb_image_write.h>

#include <cstring>

#include "assets/bytes.hpp"
#include "assets/image_file.hpp"

namespace dapple {
namespace {

constexpr std::string_view pngSignature = "\x89PNG\r\n\x1A\n";
constexpr std::size_t chunkFrame = 12;  ///< The length, the type and the checksum.
constexpr std::size_t pngHeaderBytes = pngSignature.size() + chunkFrame + 13;
constexpr std::size_t keptRgbBytes = 32 << 20;  ///< A 4K frame fits.

/// Fills `rgb`, top row first, unless some pixel is not opaque.
bool dropAlpha(const Image& image, std::vector<unsigned char>& rgb) {
    // Each pixel is copied whole and its alpha overwritten by the next: hence the spare byte.
    rgb.resize(image.bytes.size() / 4 * 3 + 1);
    unsigned char* out = rgb.data();
    const std::size_t rowBytes = image.rowBytes();
    for (int y = image.size.y - 1; y >= 0; --y) {
        const unsigned char* row = &image.bytes[y * rowBytes];
        unsigned char alpha = 255;
        for (std::size_t at = 0; at < rowBytes; at += 4, out += 3) {
            alpha &= row[at + 3];
            std::memcpy(out, row + at, 4);
        }
        if (alpha != 255) return false;
    }
    return true;
}

std::string bigEndianBytes(std::size_t number) {
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16),
            static_cast<char>(number >> 8), static_cast<char>(number)};
}

std::string textChunk(const std::string& keyword, const std::string& text) {
    // The five zeros end the keyword, say "not compressed", and leave two names empty.
    const std::string body = "iTXt" + keyword + std::string(5, '\0') + text;
    return bigEndianBytes(body.size() - 4) + body +
           bigEndianBytes(libdeflate_crc32(0, body.data(), body.size()));
}

/// Takes the length of the text from `budget`, so that a small file cannot grow without end.
std::optional<std::string> inflatedText(std::string_view packed, std::size_t& budget) {
    constexpr std::size_t bestRatio = 1032;  // Of the deflate format.
    const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> inflater{
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor};
    std::string text(std::min(budget, packed.size() * bestRatio), '\0');
    std::size_t length = text.size();
    const bool whole =
        libdeflate_zlib_decompress(inflater.get(), packed.data(), packed.size(), text.data(),
                                   text.size(), &length) == LIBDEFLATE_SUCCESS;
    budget -= length;
    return whole ? std::optional{text.substr(0, length)} : std::nullopt;
}

/// Takes a field that ends with a zero from the front of `body`.
std::string_view takeField(std::string_view& body) {
    const std::string_view field = body.substr(0, body.find('\0'));
    body = bytesFrom(body, field.size() + 1);
    return field;
}

}  // namespace

std::string encodePng(const Image& image, const PngTexts& texts) {
    // The Up filter alone takes a fifth of the time of trying all five on each row.
    [[maybe_unused]] static const int filter = stbi_write_force_png_filter = 2;

    std::string chunks;
    for (const auto& [keyword, text] : texts) chunks += textChunk(keyword, text);
    std::string png;
    const auto keep = [](void* out, void* data, int size) {
        static_cast<std::string*>(out)->assign(static_cast<const char*>(data), size);
    };
    const glm::ivec2 size = image.size;
    // Kept for the next frame of a sequence: fresh pages cost more than filling them does.
    thread_local std::vector<unsigned char> rgb;
    if (dropAlpha(image, rgb))
        stbi_write_png_to_func(keep, &png, size.x, size.y, 3, rgb.data(), 3 * size.x);
    else
        stbi_write_png_to_func(keep, &png, size.x, size.y, 4,
                               &image.bytes[image.rowBytes() * (size.y - 1)], -4 * size.x);
    if (rgb.size() > keptRgbBytes) std::vector<unsigned char>{}.swap(rgb);
    if (png.empty()) fail({}, "there is not enough memory to encode a {}x{} PNG", size.x, size.y);
    png.insert(pngHeaderBytes, chunks);
    return png;
}

PngTexts pngTexts(std::string_view bytes) {
    PngTexts texts;
    if (!bytes.starts_with(pngSignature)) return texts;
    std::size_t budget = 4 * limits::textBytes;
    for (bytes.remove_prefix(pngSignature.size()); bytes.size() >= chunkFrame;) {
        const std::size_t length = numberAt(bytes, 0, 4, ByteOrder::Big);
        if (length > bytes.size() - chunkFrame) break;
        const std::string_view type = bytes.substr(4, 4);
        std::string_view body = bytes.substr(8, length);
        bytes.remove_prefix(chunkFrame + length);
        // Programs that rewrite a PNG keep its texts, but in whichever chunk they like.
        if (type != "iTXt" && type != "tEXt" && type != "zTXt") continue;
        const std::string keyword{takeField(body)};
        const bool packed = type == "zTXt" || (type == "iTXt" && body.starts_with('\1'));
        if (type == "zTXt") body = bytesFrom(body, 1);
        if (type == "iTXt") {
            body = bytesFrom(body, 2);
            takeField(body);  // The language.
            takeField(body);  // The keyword in that language.
        }
        if (auto text = packed ? inflatedText(body, budget) : std::string{body})
            texts[keyword] = std::move(*text);
    }
    return texts;
}

}  // namespace dapple
