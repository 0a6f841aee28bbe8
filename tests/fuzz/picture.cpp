// Binary files: an input is a picture, with any texts that a PNG holds, and also a shapefile.
#include "assets/image_file.hpp"
#include "assets/shapefile.hpp"
#include "fuzz/target.hpp"

namespace dapple::fuzz {
namespace {

std::string shapefileSample() {
    std::string bytes(100 + 8 + 48, '\0');
    bytes.replace(2, 2, "\x27\x0A");
    bytes[107] = 40;  // The record's length, in pairs of bytes.
    bytes[108] = 3;   // A line,
    bytes[144] = 1;   // in one part,
    bytes[148] = 2;   // through two points.
    return bytes + std::string(32, '\x3F');
}

}  // namespace

bool checkPicture(std::string_view input) {
    pngTexts(input);
    const auto lines = attempt([&] { return decodeShapefile(input, "a.shp"); });
    if (lines.value)
        require(lines.value->indices.back() < lines.value->vertices.size(), "a line has its ends");

    // Large pictures run the same code as small ones, only for far longer.
    const glm::dvec2 size{claimedSize(input)};
    if (size.x * size.y > 1 << 16 && size.x * size.y <= limits::picturePixels) return false;
    const Result<Image> read = attempt([&] { return decodeImage(input, "picture"); });
    if (const std::optional<Image>& image = read.value)
        require(!image->bytes.empty() &&
                    image->bytes.size() == image->rowBytes() * image->size.y * image->layers,
                "a picture has all its pixels");
    return read.value || lines.value;
}

Samples pictureSamples() {
    Samples samples{shapefileSample(), encodePng(Image::blank({3, 2}), {{"dapple:scene", "{}"}})};
    for (const char* extension : {".png", ".jpg", ".bmp", ".tga", ".gif", ".hdr", ".tex"})
        for (std::string& bytes : filesIn("tests/data/pictures", extension))
            samples.push_back(std::move(bytes));
    return samples;
}

}  // namespace dapple::fuzz
