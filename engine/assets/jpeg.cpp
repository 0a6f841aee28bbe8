#include "assets/jpeg.hpp"

#include <set>

#include "assets/bytes.hpp"
#include "assets/pixels.hpp"

namespace dapple {
namespace {

constexpr std::uint32_t huffmanMarker = 0xC4;
constexpr std::uint32_t endMarker = 0xD9;
constexpr std::uint32_t scanMarker = 0xDA;
constexpr std::uint32_t exifMarker = 0xE1;

/// Steps from one segment to the next, over the coded pixels between them.
struct JpegSegments {
    std::string_view rest;
    std::uint32_t marker = 0;
    std::string_view body;

    bool next() {
        do {
            rest = bytesFrom(rest, rest.find_first_not_of('\xFF', rest.find('\xFF')));
            marker = numberAt(rest, 0, 1);
            if (rest.empty() || marker == endMarker) return false;
            rest.remove_prefix(1);
        } while (marker == 0 || (marker >= 0xD0 && marker <= 0xD8));  // These have no body.
        const std::size_t length = numberAt(rest, 0, 2, ByteOrder::Big);
        body = bytesFrom(rest.substr(0, length), 2);
        rest = bytesFrom(rest, length);
        return true;
    }
};

/// EXIF data is a small TIFF file, whose first directory may hold the orientation.
int tiffOrientation(std::string_view tiff) {
    const ByteOrder order = tiff.starts_with("MM") ? ByteOrder::Big : ByteOrder::Little;
    const std::size_t directory = numberAt(tiff, 4, 4, order);
    for (std::size_t i = 0; i < numberAt(tiff, directory, 2, order); ++i) {
        const std::size_t entry = directory + 2 + 12 * i;
        if (numberAt(tiff, entry, 2, order) == 0x0112)
            return static_cast<int>(numberAt(tiff, entry + 8, 2, order));
    }
    return 1;
}

/// Each table is its name, how many codes it has of each of 16 lengths, and a byte for each code.
/// The name is 0 for DC or 0x10 for AC, plus a number.
void addCodeTables(std::string_view tables, std::set<std::uint32_t>& names, const Path& file) {
    while (!tables.empty()) {
        std::size_t codes = 0;
        for (std::size_t length = 1; length <= 16; ++length) codes += numberAt(tables, length, 1);
        if (codes > 256 || 17 + codes > tables.size())
            fail({file}, "the JPEG is damaged: a code table is too long");
        names.insert(numberAt(tables, 0, 1));
        tables.remove_prefix(17 + codes);
    }
}

/// A scan lists its components, each with a DC and an AC table's number. Then come its first and
/// last coefficient, and whether it only refines them.
void checkScan(std::string_view scan, const std::set<std::uint32_t>& names, const Path& file) {
    const std::size_t end = 1 + std::size_t{2} * numberAt(scan, 0, 1);
    const bool readsDc = numberAt(scan, end, 1) == 0 && numberAt(scan, end + 2, 1) < 0x10;
    const bool readsAc = numberAt(scan, end + 1, 1) > 0;
    for (std::size_t at = 2; at < end; at += 2) {
        const std::uint32_t numbers = numberAt(scan, at, 1);
        if ((readsDc && !names.contains(numbers >> 4)) ||
            (readsAc && !names.contains(0x10 | (numbers & 0xF))))
            fail({file}, "a JPEG without its Huffman tables is not supported; save it as PNG");
    }
}

}  // namespace

bool isJpeg(std::string_view bytes) {
    return bytes.starts_with('\xFF') &&
           bytesFrom(bytes, bytes.find_first_not_of('\xFF')).starts_with('\xD8');
}

glm::ivec2 jpegSize(std::string_view bytes) {
    for (JpegSegments segments{bytes}; segments.next();)
        if (segments.marker >= 0xC0 && segments.marker <= 0xC2)
            return {numberAt(segments.body, 3, 2, ByteOrder::Big),
                    numberAt(segments.body, 1, 2, ByteOrder::Big)};
    return {0, 0};
}

int jpegOrientation(std::string_view bytes) {
    for (JpegSegments segments{bytes}; segments.next() && segments.marker != scanMarker;)
        if (segments.marker == exifMarker && segments.body.starts_with("Exif"))
            return tiffOrientation(bytesFrom(segments.body, 6));
    return 1;
}

void checkJpegTables(std::string_view bytes, const Path& file) {
    std::set<std::uint32_t> tables;
    bool hasPixels = false;
    JpegSegments segments{bytes};
    while (segments.next() && !segments.rest.empty()) {
        if (segments.marker == huffmanMarker) addCodeTables(segments.body, tables, file);
        if (segments.marker == scanMarker) checkScan(segments.body, tables, file);
        hasPixels |= segments.marker == scanMarker;
    }
    if (segments.marker != endMarker) failCutShort(file);
    if (!hasPixels) fail({file}, "the JPEG is damaged: it has no pixels");
}

}  // namespace dapple
