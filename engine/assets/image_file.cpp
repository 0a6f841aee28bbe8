#include "assets/image_file.hpp"

#include <stb_image.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "assets/bmp.hpp"
#include "assets/bytes.hpp"
#include "assets/foreign_format.hpp"
#include "assets/jpeg.hpp"
#include "assets/pixels.hpp"

namespace dapple {
namespace {

/// Feeds stb_image, and notices when it wants more than the file holds. Left alone, it makes up
/// the rest of a TGA, a GIF or an HDR and reports success.
struct StbSource {
    std::string_view rest;
    Progress progress;
    std::size_t total = rest.size();
    std::exception_ptr stopped;  ///< What the progress threw, which must not pass through C.
    bool isHdr = false;
    bool overrun = false;
    const char* ownBuffer = nullptr;  ///< stb reads ahead into this, so there a short read is fine.

    void report() {
        try {
            progress.step(total - rest.size(), total);
        } catch (...) {
            stopped = std::current_exception();
            progress = {};
            rest = {};
        }
    }

    static int read(void* self, char* data, int size) {
        StbSource& source = *static_cast<StbSource*>(self);
        if (!source.ownBuffer) source.ownBuffer = data;
        source.report();
        const int count = static_cast<int>(source.rest.copy(data, size));
        source.rest.remove_prefix(count);
        if (count == size || (count > 0 && data == source.ownBuffer)) return count;
        source.overrun = true;
        // Zeros past the end would keep the HDR decoder looping; line ends stop every loop.
        std::fill(data + count, data + size, '\n');
        return source.isHdr ? size : count;
    }
    static void skip(void* self, int count) {
        StbSource& source = *static_cast<StbSource*>(self);
        source.rest = bytesFrom(source.rest, count);
    }
    static int atEnd(void* self) { return static_cast<StbSource*>(self)->rest.empty() ? 1 : 0; }
};

void* loadWithStb(StbSource& source, SampleType type, glm::ivec2& size) {
    const stbi_io_callbacks calls{StbSource::read, StbSource::skip, StbSource::atEnd};
    if (type == SampleType::Float)
        return stbi_loadf_from_callbacks(&calls, &source, &size.x, &size.y, nullptr, 4);
    if (type == SampleType::Short)
        return stbi_load_16_from_callbacks(&calls, &source, &size.x, &size.y, nullptr, 4);
    return stbi_load_from_callbacks(&calls, &source, &size.x, &size.y, nullptr, 4);
}

bool isPng(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }

Image decodeWithStb(std::string_view bytes, const Path& file, const Progress& progress) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int length = static_cast<int>(bytes.size());
    Image image;
    if (stbi_is_16_bit_from_memory(data, length) != 0) image.type = SampleType::Short;
    if (stbi_is_hdr_from_memory(data, length) != 0) image.type = SampleType::Float;
    StbSource source{.rest = bytes, .progress = progress, .isHdr = image.type == SampleType::Float};
    const std::unique_ptr<void, void (*)(void*)> pixels{loadWithStb(source, image.type, image.size),
                                                        stbi_image_free};
    if (source.stopped) std::rethrow_exception(source.stopped);
    if (source.overrun) failCutShort(file);
    if (!pixels) {
        const char* reason = stbi_failure_reason();
        fail({file}, "cannot decode the picture: {}", reason ? reason : "it is damaged");
    }

    checkPictureSize(file, image.size.x, image.size.y);
    image.bytes.reserve(image.rowBytes() * image.size.y);
    for (int y = image.size.y - 1; y >= 0; --y) {
        const auto* row = static_cast<const unsigned char*>(pixels.get()) + y * image.rowBytes();
        image.bytes.insert(image.bytes.end(), row, row + image.rowBytes());
    }
    return image;
}

/// stb_image takes as much memory as a chunk claims before it finds that the file ends.
Image decodePng(std::string_view bytes, const Path& file) {
    for (std::string_view rest = bytesFrom(bytes, 8); !bytesFrom(rest, 4).starts_with("IEND");) {
        rest = bytesFrom(rest, std::size_t{12} + numberAt(rest, 0, 4, ByteOrder::Big));
        if (rest.empty()) failCutShort(file);
    }
    return decodeWithStb(bytes, file, {});
}

Image decodeJpeg(std::string_view bytes, const Path& file, const Progress& progress) {
    checkJpegTables(bytes, file);
    return upright(decodeWithStb(bytes, file, progress.part(0, 0.8f)), jpegOrientation(bytes));
}

void refuseNonFiniteTexels(std::string_view texels, const Path& file) {
    for (std::size_t at = 0; at < texels.size(); at += 4)
        if (!std::isfinite(std::bit_cast<float>(numberAt(texels, at, 4))))
            fail({file}, "texel {} of the texture is not a finite number", at / 16);
}

/// glman's raw textures have two or three sizes, then RGBA as bytes or floats. They have no
/// signature, so only a length that fits the sizes tells that the file is one, and of which kind.
std::optional<Image> decodeRawTexture(std::string_view bytes, const Path& file) {
    for (const std::size_t dimensions : {2, 3}) {
        const glm::dvec3 size{numberAt(bytes, 0, 4), numberAt(bytes, 4, 4),
                              dimensions == 3 ? numberAt(bytes, 8, 4) : 1};
        const std::string_view texels = bytesFrom(bytes, 4 * dimensions);
        for (const SampleType type : {SampleType::Byte, SampleType::Float}) {
            if (texels.empty() || size.x * size.y * size.z * bytesPerPixel(type) != texels.size())
                continue;
            const glm::ivec3 sides{size};
            checkPictureSize(file, sides.x, sides.y, sides.z);
            if (type == SampleType::Float) refuseNonFiniteTexels(texels, file);
            return Image{glm::ivec2{sides}, type, sides.z, {texels.begin(), texels.end()}};
        }
    }
    return std::nullopt;
}

}  // namespace

glm::i64vec2 claimedSize(std::string_view bytes) {
    // stb calls some sizes of PNG corrupt that are only large.
    if (isPng(bytes) && bytes.size() >= 24)
        return {numberAt(bytes, 16, 4, ByteOrder::Big), numberAt(bytes, 20, 4, ByteOrder::Big)};
    if (isJpeg(bytes)) return jpegSize(bytes);
    if (bytes.starts_with("BM")) return glm::abs(bmpSize(bytes));
    glm::ivec2 size{0};
    const int known =
        stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                              static_cast<int>(bytes.size()), &size.x, &size.y, nullptr);
    return known != 0 ? size : glm::ivec2{0};
}

Image decodeImage(std::string_view bytes, const Path& file, const Progress& progress) {
    if (bytes.empty()) fail({file}, "the picture is an empty file");
    if (std::optional<Image> raw = decodeRawTexture(bytes, file)) return std::move(*raw);
    if (bytes.starts_with("BM")) return decodeBmp(bytes, file, progress);
    const glm::i64vec2 size = claimedSize(bytes);
    const bool sized = size != glm::i64vec2{0};
    if (sized) checkPictureSize(file, size.x, size.y);
    if (isPng(bytes)) return decodePng(bytes, file);
    if (isJpeg(bytes)) return decodeJpeg(bytes, file, progress);
    if (extensionOf(file) == ".tex")
        fail({file},
             "the raw texture's length does not fit the sizes at its start; it may be cut short");
    if (const auto format = foreignFormat(bytes))
        fail({file}, "this is {}; Dapple reads PNG, JPEG, BMP, TGA, GIF and HDR pictures", *format);
    if (!sized && !bytes.starts_with("#?"))
        fail({file}, "this is not a PNG, JPEG, BMP, TGA, GIF or HDR picture");
    return decodeWithStb(bytes, file, progress.part(0, 0.9f));
}

Image loadImage(const Path& file) { return decodeImage(readFile(file), file); }

}  // namespace dapple
