#include "assets/image_file.hpp"

#include <libdeflate.h>
#include <stb_image_write.h>

#include <bit>
#include <random>

#include "support/catch.hpp"
#include "support/folders.hpp"

namespace dapple::test {
namespace {

using namespace std::string_literals;

Image decodedPicture(std::string_view bytes) { return decodeImage(bytes, "picture"); }

/// Each number in `size` bytes, lowest first.
std::string littleEndian(std::initializer_list<std::int64_t> numbers, int size = 4) {
    std::string bytes;
    for (const std::int64_t number : numbers)
        for (int i = 0; i < size; ++i) bytes += static_cast<char>(number >> 8 * i);
    return bytes;
}

std::string bigEndian(std::int64_t number, int size = 4) {
    const std::string bytes = littleEndian({number}, size);
    return {bytes.rbegin(), bytes.rend()};
}

/// A zlib stream of one stored block.
std::string storedZlib(const std::string& data) {
    return "\x78\x01\x01" + littleEndian({std::ssize(data), ~std::ssize(data)}, 2) + data +
           bigEndian(libdeflate_adler32(1, data.data(), data.size()));
}

std::string pngChunkOf(const std::string& body) {
    return bigEndian(std::ssize(body) - 4) + body +
           bigEndian(libdeflate_crc32(0, body.data(), body.size()));
}

/// One row of 16-bit grey.
std::string deepPng(int width, const std::string& row, const std::string& chunks = "") {
    return "\x89PNG\r\n\x1A\n" +
           pngChunkOf("IHDR" + bigEndian(width) + bigEndian(1) + "\x10\0\0\0\0"s) + chunks +
           pngChunkOf("IDAT" + storedZlib('\0' + row)) + pngChunkOf("IEND");
}

/// `extra` follows the 40 bytes that all Windows headers share: masks, a palette or a gap.
std::string bmpOf(glm::ivec2 size, int bits, int compression, const std::string& extra,
                  const std::string& pixels, int header = 40) {
    return "BM" + littleEndian({0, 0, 54 + std::ssize(extra), header, size.x, size.y}) +
           littleEndian({1, bits}, 2) + littleEndian({compression, 0, 0, 0, 0, 0}) + extra + pixels;
}

/// Rows from the top, each pixel as the first letter of its colour.
std::string lettersOf(const Image& image) {
    std::string letters;
    for (int y = image.size.y - 1; y >= 0; --y) {
        for (int x = 0; x < image.size.x; ++x) {
            const glm::ivec4 on{glm::round(image.at(x, y))};
            letters += on.a == 0 ? '.' : "kbgcrmyw"[4 * on.r + 2 * on.g + on.b];
        }
        if (y > 0) letters += '/';
    }
    return letters;
}

Image randomPicture(glm::ivec2 size, bool opaque, std::mt19937& random) {
    Image image = Image::blank(size);
    for (std::size_t i = 0; i < image.bytes.size(); ++i)
        image.bytes[i] = opaque && i % 4 == 3 ? 255 : random();
    return image;
}

void appendWritten(void* out, void* data, int size) {
    static_cast<std::string*>(out)->append(static_cast<const char*>(data), size);
}

/// "rg/by" in blocks of 16 by 8 pixels.
std::string quadrantsJpeg() {
    std::string pixels;
    for (int i = 0; i < 32 * 16; ++i)
        pixels += littleEndian(
            {std::array{0xFF, 0xFF00, 0xFF0000, 0xFFFF}[i / 256 * 2 + i % 32 / 16]}, 3);
    std::string jpeg;
    stbi_write_jpg_to_func(appendWritten, &jpeg, 32, 16, 3, pixels.data(), 95);
    return jpeg;
}

const std::string rgbPalette = littleEndian({0, 0xFF0000, 0xFF00, 0xFF});
const std::string runsBmp =
    bmpOf({5, 2}, 8, 1, rgbPalette, "\2\1\0\3\2\3\2\0\0\0\0\2\3\0\2\3\0\0"s);
const std::string tinyTga =
    "\0\0\2"s + std::string(9, '\0') + littleEndian({2, 1, 24}, 2) + "\0\0\xFF\xFF\0\0"s;
const std::string tinyGif = "GIF89a\1\0\1\0\x80\0\0\xFF\0\0\0\0\0,\0\0\0\0\1\0\1\0\0\2\2\x44\1\0"s;

std::string brightHdr(int width) {
    std::vector<float> pixels(std::size_t{3} * width, 0.5f);
    pixels[0] = 8;
    std::string hdr;
    stbi_write_hdr_to_func(appendWritten, &hdr, width, 1, 3, pixels.data());
    return hdr;
}

std::vector<std::string> pictureOfEachKind() {
    std::mt19937 random{7};
    const Image image = randomPicture({9, 7}, false, random);
    std::string tga;
    stbi_write_tga_to_func(appendWritten, &tga, 9, 7, 4, image.bytes.data());
    return {encodePng(image, {{"a", "b"}}),
            quadrantsJpeg(),
            tga,
            tinyTga,
            tinyGif,
            brightHdr(3),
            brightHdr(40),
            runsBmp,
            bmpOf({2, 2}, 32, 0, "", std::string(16, 'x')),
            littleEndian({1, 2, 7, 8})};
}

}  // namespace

TEST_CASE("a PNG gives back its pixels and texts", "[assets]") {
    std::mt19937 random{8};
    const PngTexts texts{{"scene", "{\"name\": \"\xC3\xA9t\xC3\xA9\"}"}, {"empty", ""}};
    for (int round = 0; round < 40; ++round) {
        const bool opaque = round % 2 == 0;
        const Image image = randomPicture({1 + random() % 37, 1 + random() % 9}, opaque, random);
        const std::string png = encodePng(image, texts);
        CHECK(decodedPicture(png) == image);
        CHECK(pngTexts(png) == texts);
        CHECK(png[25] == (opaque ? 2 : 6));  // The colour type.
        CHECK(png.find(pngChunkOf("iTXtempty\0\0\0\0\0"s)) != std::string::npos);
    }
}

TEST_CASE("PNG texts are read from the chunks that other programs move them to", "[assets]") {
    const std::string png =
        deepPng(1, "ab",
                pngChunkOf("tEXta\0one"s) + pngChunkOf("zTXtb\0\0"s + storedZlib("two")) +
                    pngChunkOf("iTXtc\0\1\0en\0c\0"s + storedZlib("three")));
    CHECK(pngTexts(png) == PngTexts{{"a", "one"}, {"b", "two"}, {"c", "three"}});
    CHECK(pngTexts(tinyGif).empty());
}

TEST_CASE("deep pictures keep their depth, with no gamma applied", "[assets]") {
    const Image deep = decodedPicture(deepPng(1, "\x12\x34"));
    CHECK(deep.type == SampleType::Short);
    CHECK(deep.at(0, 0).g == 0x1234 / 65535.0f);
    CHECK(decodedPicture(brightHdr(40)).at(0, 0) == glm::vec4{8, 0.5f, 0.5f, 1});
}

TEST_CASE("a JPEG is turned as its EXIF orientation says", "[assets]") {
    const std::array expected{"rgby", "gryb", "ybgr", "byrg", "rbgy", "bryg", "ygbr", "gyrb"};
    for (int orientation = 1; orientation <= 8; ++orientation) {
        CAPTURE(orientation);
        const std::string tiff =
            orientation % 2 == 0
                ? "II*\0"s + littleEndian({8, 0, 1, 0x112, 3, 1, 0, orientation, 0}, 2)
                : "MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1"s + bigEndian(orientation, 2) + "\0\0"s;
        const Image image = decodedPicture(quadrantsJpeg().insert(
            2, "\xFF\xE1" + bigEndian(std::ssize(tiff) + 8, 2) + "Exif\0\0"s + tiff));
        CHECK(image.size.x == (orientation <= 4 ? 32 : 16));
        const std::string all = lettersOf(image);
        CHECK(std::string{all.front(), all[image.size.x - 1], all[all.size() - image.size.x],
                          all.back()} == expected[orientation - 1]);
    }
}

TEST_CASE("BMPs are read as Windows tools write them", "[assets]") {
    const auto letters = [](const std::string& bmp) { return lettersOf(decodedPicture(bmp)); };
    const std::string redThenBlue = littleEndian({0xFF0000, 0xFF});
    CHECK(letters(bmpOf({1, 2}, 24, 0, "", redThenBlue)) == "b/r");
    CHECK(letters(bmpOf({1, -2}, 24, 0, "gap", redThenBlue)) == "r/b");
    CHECK(letters(bmpOf({2, 1}, 32, 0, "", redThenBlue)) == "rb");
    CHECK(letters(bmpOf({3, 1}, 1, 0, rgbPalette, "\xA0")) == "rkr");
    CHECK(letters(bmpOf({3, 1}, 4, 0, rgbPalette, "\x12\x30")) == "rgb");
    CHECK(letters(bmpOf({2, 1}, 16, 0, "", littleEndian({0x7C00, 0x3FF}, 2))) == "rc");
    CHECK(letters(bmpOf({2, 1}, 16, 3, littleEndian({0xF800, 0x7E0, 0x1F}),
                        littleEndian({0x7E0, 0xF81F}, 2))) == "gm");
    const std::string masks = littleEndian({0xFF0000, 0xFF00, 0xFF, 0xFF000000});
    CHECK(letters(bmpOf({2, 1}, 32, 3, masks, littleEndian({0xFF00FF00, 0xFF}), 56)) == "g.");
    CHECK(letters(bmpOf({2, 1}, 32, 3, masks + std::string(68, '\0'), redThenBlue, 124)) == "rb");
    CHECK(letters(runsBmp) == "kkkbb/rrgbg");
    CHECK(letters(bmpOf({6, 1}, 4, 2, rgbPalette, "\3\x12\0\3\x32\x10\0\1"s)) == "rgrbgr");
    CHECK_THROWS_WITH(letters(bmpOf({1, 1}, 0, 4, "", "jpeg")), mentions("compression 4"));
}

TEST_CASE("TGA, GIF and raw textures are read", "[assets]") {
    CHECK(lettersOf(decodedPicture(tinyTga)) == "rb");
    CHECK(lettersOf(decodedPicture(tinyGif)) == "r");
    CHECK(lettersOf(decodedPicture(littleEndian({1, 2, 0xFF0000FF, 0xFF00FF00}))) == "g/r");
    const std::int64_t two = std::bit_cast<std::uint32_t>(2.0f);
    const Image volume = decodedPicture(littleEndian({1, 1, 2, 0, 0, 0, 0, two, 0, 0, two}));
    CHECK(volume.layers == 2);
    CHECK(volume.at(0, 1) == glm::vec4{2, 0, 0, 2});
    CHECK_THROWS_WITH(decodedPicture(littleEndian({1, 1, 0, 0, 0x7FC00000, 0})),
                      mentions("finite"));
    CHECK_THROWS_WITH(decodeImage(littleEndian({4, 4, 0}), "a.tex"), mentions("cut short"));
}

TEST_CASE("other formats and oversized pictures are named", "[assets]") {
    CHECK_THROWS_WITH(decodedPicture("RIFF1234WEBPVP8 "), mentions("WebP"));
    CHECK_THROWS_WITH(decodedPicture("II*\0abcd"s), mentions("TIFF"));
    CHECK_THROWS_WITH(decodedPicture("P6\n1 1\n65535\nabcdef"), mentions("PPM"));
    CHECK_THROWS_WITH(decodedPicture("\n<!DOCTYPE html>"), mentions("web page"));
    CHECK_THROWS_WITH(decodedPicture("hello"), mentions("not a PNG"));
    CHECK_THROWS_WITH(decodedPicture(deepPng(1 << 30, "")), mentions("limit"));
    CHECK_THROWS_WITH(decodedPicture(bmpOf({16000, 16000}, 24, 0, "", "x")), mentions("limit"));
    CHECK_THROWS_WITH(decodedPicture("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 9 +X 99999\n"),
                      mentions("limit"));
}

TEST_CASE("no part of a picture passes for the whole", "[assets]") {
    for (const std::string& whole : pictureOfEachKind()) {
        CHECK_NOTHROW(decodedPicture(whole));
        for (std::size_t length = 0; length < whole.size(); ++length) {
            CAPTURE(whole.substr(0, 4), length);
            REQUIRE_THROWS_AS(decodedPicture(whole.substr(0, length)), Failure);
        }
    }
    CHECK_THROWS_WITH(decodedPicture(tinyTga.substr(0, 21)), mentions("cut short"));
}

TEST_CASE("one picture saved in many ways by ImageMagick reads alike", "[assets]") {
    const Path folder = sourceFolder() / "tests/data/pictures";
    const Image plain = loadImage(folder / "plain.bmp");
    CHECK(plain.at(0, 9) == glm::vec4{1, 1, 0, 1});
    for (const auto& entry : fs::directory_iterator(folder)) {
        const Path& file = entry.path();
        CAPTURE(file);
        const Image image = loadImage(file);
        REQUIRE(image.size == plain.size);
        CHECK(glm::ivec2{claimedSize(readFile(file))} ==
              (file.extension() == ".tex" ? glm::ivec2{0} : plain.size));
        float worst = 0;
        for (int y = 0; y < plain.size.y; ++y)
            for (int x = 0; x < plain.size.x; ++x)
                worst = std::max(worst, glm::distance(image.at(x, y), plain.at(x, y)));
        // A JPEG with halved colour is off by a step of the gradient; HDR keeps 8 bits of the
        // largest channel.
        CHECK(worst < (file.extension() == ".jpg" ? 0.12f : 0.012f));
    }
}

TEST_CASE("a TGA whose label has the length of a '<' is no web page", "[assets]") {
    const Path file = sourceFolder() / "tests/data/pictures/runs.tga";
    std::string bytes = readFile(file);
    bytes[0] = '<';
    bytes.insert(18, '<', 'x');
    CHECK(decodeImage(bytes, file) == loadImage(file));
}

TEST_CASE("a JPEG with unsound code tables is refused before stb_image sees it", "[assets]") {
    const std::string whole = readFile(sourceFolder() / "tests/data/pictures/progressive.jpg");
    for (const std::size_t table : {whole.find("\xFF\xC4"), whole.rfind("\xFF\xC4")}) {
        std::string bytes = whole;
        bytes.replace(table + 5, 16, 16, '\xF0');
        CHECK_THROWS_WITH(decodedPicture(bytes), mentions("a code table is too long"));
        CHECK_THROWS_WITH(decodedPicture('\xFF' + bytes), mentions("a code table is too long"));
    }
    std::string bytes = whole;
    bytes[whole.find("\xFF\xC4") + 1] = '\xFE';  // The first table becomes a comment.
    CHECK_THROWS_WITH(decodedPicture(bytes), mentions("without its Huffman tables"));
    CHECK_THROWS_WITH(decodedPicture(whole.substr(0, whole.find("\xFF\xDA")) + "\xFF\xD9"),
                      mentions("no pixels"));
}

TEST_CASE("a PNG chunk that claims two gigabytes is a file cut short", "[assets]") {
    std::string bytes = readFile(sourceFolder() / "tests/data/pictures/deep.png");
    bytes[bytes.find("IDAT") - 4] = '\x7B';
    CHECK_THROWS_WITH(decodedPicture(bytes), mentions("cut short"));
}

TEST_CASE("a picture tells how far it has come, and can be stopped there", "[assets]") {
    const char* name = GENERATE("baseline.jpg", "progressive.jpg", "plain.bmp", "runs.bmp",
                                "runs.tga", "floats.hdr");
    const std::string bytes = readFile(sourceFolder() / "tests/data/pictures" / name);
    std::vector<float> shares;
    decodeImage(bytes, name, Progress{[&](float share) { shares.push_back(share); }});
    REQUIRE(shares.size() > 2);
    CHECK(std::ranges::is_sorted(shares));
    CHECK(shares.back() > 0.5f);
    CHECK(shares.back() < 1);
    const Progress stop{[](float share) {
        if (share > 0.2f) fail({}, "stopped");
    }};
    CHECK_THROWS_WITH(decodeImage(bytes, name, stop), mentions("stopped"));
}

TEST_CASE("a damaged picture gives whole pixels or a message", "[assets]") {
    std::mt19937 random{9};
    const std::string exif =
        "\xFF\xD8\xFF\xE1\0\x1A"
        "Exif\0\0II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0"s;
    for (const std::string& whole :
         {runsBmp, bmpOf({2, 2}, 16, 3, rgbPalette, "12345678"), exif,
          littleEndian({1, 1, 2, 7, 8}),
          deepPng(1, "ab", pngChunkOf("zTXtb\0\0"s + storedZlib("two")))}) {
        for (int round = 0; round < 200; ++round) {
            std::string bytes = whole;
            bytes[random() % bytes.size()] ^= static_cast<char>(1U << random() % 8);
            CHECK(pngTexts(bytes).size() <= 1);
            const auto [image, problems] = attempt([&] { return decodedPicture(bytes); });
            REQUIRE((image
                         ? image->bytes.size() == image->rowBytes() * image->size.y * image->layers
                         : hasErrors(problems)));
        }
    }
}

}  // namespace dapple::test
