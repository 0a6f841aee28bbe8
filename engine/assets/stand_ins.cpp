#include "assets/stand_ins.hpp"

#include <cmath>
#include <cstdint>
#include <map>

namespace dapple {
namespace {

/// Calls `color` with each pixel's column, row and layer.
template <class Color>
Image painted(glm::ivec3 size, Color color) {
    Image image = Image::blank({size.x, size.y}, SampleType::Byte, size.z);
    for (int row = 0; row < size.y * size.z; ++row)
        for (int x = 0; x < size.x; ++x)
            image.set(x, row, color(glm::ivec3{x, row % size.y, row / size.y}));
    return image;
}

/// From 0 to 1, and the same again every `period` along each axis.
float randomAt(glm::ivec3 place, int period, std::uint32_t seed) {
    std::uint32_t bits = seed;
    for (int axis = 0; axis < 3; ++axis) {
        bits += static_cast<std::uint32_t>((place[axis] + period) % period) + 0x9e3779b9u;
        bits = (bits ^ (bits >> 16)) * 0x85ebca6bu;
        bits = (bits ^ (bits >> 13)) * 0xc2b2ae35u;
    }
    return static_cast<float>(bits >> 24) / 255;
}

/// Shaders read two slices of 3D noise in one fetch, because in the site's picture green and
/// alpha repeat red and blue 37 pixels to the right and 17 below.
Image colorStatic(glm::ivec3 size) {
    return painted(size, [side = size.x](glm::ivec3 p) {
        const glm::ivec3 source = p + glm::ivec3{side - 37 % side, 17, 0};
        return glm::vec4{randomAt(p, side, 1), randomAt(source, side, 1), randomAt(p, side, 2),
                         randomAt(source, side, 2)};
    });
}

Image greyStatic(glm::ivec3 size) {
    return painted(size, [side = size.x](glm::ivec3 p) {
        return glm::vec4{glm::vec3{randomAt(p, side, 3)}, 1};
    });
}

Image bayerMatrix() {
    return painted({8, 8, 1}, [](glm::ivec3 p) {
        int rank = 0;
        for (int bit = 0; bit < 3; ++bit)
            rank = rank * 4 + ((p.x ^ p.y) >> bit & 1) * 2 + (p.y >> bit & 1);
        return glm::vec4{glm::vec3{static_cast<float>(rank) / 64}, 1};
    });
}

/// Five octaves of value noise from 0 to 1, which tile every 256 pixels.
float mottleAt(glm::ivec3 p) {
    float sum = 0;
    for (int cell = 64; cell >= 4; cell /= 2) {
        const auto corner = [&](int dx, int dy) {
            return randomAt({p.x / cell + dx, p.y / cell + dy, 0}, 256 / cell, cell);
        };
        const glm::vec2 blend =
            glm::smoothstep(0.0f, static_cast<float>(cell), glm::vec2{p.x % cell, p.y % cell});
        sum += static_cast<float>(cell) * std::lerp(std::lerp(corner(0, 0), corner(1, 0), blend.x),
                                                    std::lerp(corner(0, 1), corner(1, 1), blend.x),
                                                    blend.y);
    }
    return sum / 124;
}

Image stone() {
    return painted({256, 256, 1}, [](glm::ivec3 p) {
        const float height = glm::smoothstep(0.15f, 0.85f, mottleAt(p));
        return glm::vec4{glm::mix(glm::vec3{0.2f, 0.15f, 0.12f}, glm::vec3{0.8f, 0.7f, 0.56f},
                                  0.85f * height + 0.15f * randomAt(p, 256, 4)),
                         1};
    });
}

/// A sun over hills. Its left and right edges meet, so it serves as a panorama too.
Image landscape() {
    return painted({512, 256, 1}, [](glm::ivec3 p) {
        const glm::vec2 at = glm::vec2{p} / 256.0f;
        glm::vec3 color = glm::mix(glm::vec3{1, 0.8f, 0.6f}, glm::vec3{0.15f, 0.35f, 0.75f},
                                   glm::smoothstep(0.45f, 0.9f, at.y));
        color = glm::mix(glm::vec3{1, 0.97f, 0.8f}, color,
                         glm::smoothstep(0.085f, 0.092f, glm::distance(at, {1.3f, 0.72f})));
        for (const float near : {0.0f, 1.0f, 2.0f}) {
            const float crest =
                0.5f - 0.13f * near + 0.05f * std::sin(3.14159265f * at.x * (4 - near) + 2 * near);
            const glm::vec3 hill =
                glm::mix(glm::vec3{0.45f, 0.55f, 0.55f}, glm::vec3{0.1f, 0.28f, 0.1f}, near / 2);
            color = glm::mix(hill, color, glm::smoothstep(0.0f, 0.006f, at.y - crest));
        }
        return glm::vec4{color, 1};
    });
}

/// A box for every character but the blank: coverage in red, and the distance to it in alpha.
Image glyphBoxes() {
    return painted({512, 512, 1}, [](glm::ivec3 p) {
        const bool blank = p.x / 32 == 0 && p.y / 32 == 13;
        const glm::vec2 offset = (glm::vec2{p.x % 32, p.y % 32} - 15.5f) / 32.0f;
        const float fromBox = std::max(std::abs(offset.x) - 0.14f, std::abs(offset.y) - 0.23f);
        const float distance = blank ? 0.5f : std::abs(fromBox) - 0.035f;
        return glm::vec4{0.5f - 32 * distance, 0.5f, 0.5f, 0.5f + distance};
    });
}

/// A row of 512 samples for each level, the first at the bottom.
Image levels(std::vector<float> rows) {
    return painted({512, rows.size(), 1}, [&](glm::ivec3 p) {
        return glm::vec4{glm::vec3{rows[p.y]}, 1};
    });
}

}  // namespace

std::optional<Image> makeStandIn(std::string_view name) {
    static const std::map<std::string_view, Image (*)()> makers{
        {"black", [] { return levels({0}); }},
        {"silent-wave", [] { return levels({0.5f}); }},
        {"silence",
         [] {
             return levels({0, 0.5f});
         }},
        {"static",
         [] {
             return colorStatic({256, 256, 1});
         }},
        {"static-small",
         [] {
             return colorStatic({64, 64, 1});
         }},
        {"static-3d",
         [] {
             return colorStatic({32, 32, 32});
         }},
        {"grey-static",
         [] {
             return greyStatic({256, 256, 1});
         }},
        {"grey-static-small",
         [] {
             return greyStatic({64, 64, 1});
         }},
        {"bayer", bayerMatrix},
        {"stone", stone},
        {"landscape", landscape},
        {"glyphs", glyphBoxes},
    };
    const auto found = makers.find(name);
    return found == makers.end() ? std::nullopt : std::optional{found->second()};
}

}  // namespace dapple
