#include "capture/lettering.hpp"

#include <stb_truetype.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/files.hpp"
#include "platform/folders.hpp"

namespace dapple {
namespace {

/// The code face: its digits are equally wide, so a caption does not jitter as its value changes.
const stbtt_fontinfo& letteringFont() {
    static const std::string bytes = readFile(fontFile(FontFile::Code));
    static const stbtt_fontinfo font = [] {
        stbtt_fontinfo info{};
        if (stbtt_InitFont(&info, reinterpret_cast<const unsigned char*>(bytes.data()), 0) == 0)
            fail({fontFile(FontFile::Code)}, "cannot read this font");
        return info;
    }();
    return font;
}

std::vector<int> codePointsOf(const std::string& text) {
    std::vector<int> points;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        const int leadingOnes = std::countl_one(byte);
        if (leadingOnes == 1 && !points.empty())
            points.back() = (points.back() & 0xFFFF) << 6 | (byte & 0x3F);
        else
            points.push_back(byte & 0xFF >> leadingOnes);
    }
    return points;
}

float letterWidth(float lineHeight) {
    int advance = 0;
    stbtt_GetCodepointHMetrics(&letteringFont(), '0', &advance, nullptr);
    return static_cast<float>(advance) * stbtt_ScaleForPixelHeight(&letteringFont(), lineHeight);
}

float widthOfLines(const std::vector<std::string>& lines, float lineHeight) {
    std::size_t letters = 0;
    for (const std::string& line : lines) letters = std::max(letters, codePointsOf(line).size());
    return static_cast<float>(letters) * letterWidth(lineHeight);
}

/// Lays `ink` over the pixel at `place`, which counts from the top left. Alpha is straight.
void coverPixel(Image& image, glm::ivec2 place, glm::vec3 ink, float coverage) {
    const int y = image.size.y - 1 - place.y;
    if (coverage == 0 || place.x < 0 || place.x >= image.size.x || y < 0 || y >= image.size.y)
        return;
    const glm::vec4 under = image.at(place.x, y);
    const float alpha = glm::mix(under.a, 1.0f, coverage);
    image.set(place.x, y, {glm::mix(glm::vec3{under} * under.a, ink, coverage) / alpha, alpha});
}

void drawLetter(Image& image, int letter, glm::vec2 pen, float scale, glm::vec3 ink) {
    const glm::vec2 shift = glm::fract(pen);
    glm::ivec2 size{0};
    glm::ivec2 offset{0};
    unsigned char* coverage =
        stbtt_GetCodepointBitmapSubpixel(&letteringFont(), scale, scale, shift.x, shift.y, letter,
                                         &size.x, &size.y, &offset.x, &offset.y);
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x)
            coverPixel(image, glm::ivec2{pen} + offset + glm::ivec2{x, y}, ink,
                       static_cast<float>(coverage[y * size.x + x]) / 255);
    stbtt_FreeBitmap(coverage, nullptr);
}

}  // namespace

float fittingLineHeight(const std::vector<std::string>& lines, float preferred, int width) {
    return preferred * std::min(1.0f, static_cast<float>(width) / widthOfLines(lines, preferred));
}

void drawLines(Image& image, const std::vector<std::string>& lines, glm::ivec2 corner,
               float lineHeight, glm::vec3 ink) {
    const float scale = stbtt_ScaleForPixelHeight(&letteringFont(), lineHeight);
    int ascent = 0;
    stbtt_GetFontVMetrics(&letteringFont(), &ascent, nullptr, nullptr);
    float baseline = static_cast<float>(corner.y) + static_cast<float>(ascent) * scale;
    for (const std::string& line : lines) {
        glm::vec2 pen{corner.x, std::round(baseline)};
        for (const int letter : codePointsOf(line)) {
            drawLetter(image, letter, pen, scale, ink);
            pen.x += letterWidth(lineHeight);
        }
        baseline += lineHeight;
    }
}

void drawCaption(Image& image, const std::vector<std::string>& lines) {
    if (lines.empty()) return;
    const float preferred = std::max(14.0f, static_cast<float>(image.size.y) / 24);
    const int padding = static_cast<int>(preferred / 3);
    const float lineHeight =
        fittingLineHeight(lines, preferred, std::max(image.size.x - 4 * padding, 1));
    const glm::ivec2 plate =
        glm::ivec2{widthOfLines(lines, lineHeight), lineHeight * static_cast<float>(lines.size())} +
        2 * padding;
    const glm::ivec2 corner{padding, image.size.y - padding - plate.y};
    for (int y = 0; y < plate.y; ++y)
        for (int x = 0; x < plate.x; ++x)
            coverPixel(image, corner + glm::ivec2{x, y}, glm::vec3{0}, 0.65f);
    drawLines(image, lines, corner + padding, lineHeight, glm::vec3{1});
}

}  // namespace dapple
