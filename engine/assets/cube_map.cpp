#include "assets/cube_map.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "assets/pixels.hpp"

namespace dapple {
namespace {

constexpr int cubeFaces = 6;

/// Bilinear. With `wrapS` the left and right edges meet.
glm::vec4 sampled(const Image& image, glm::vec2 st, bool wrapS) {
    const glm::vec2 place = st * glm::vec2{image.size} - 0.5f;
    const glm::ivec2 low{glm::floor(place)};
    const glm::vec2 weight = place - glm::vec2{low};
    const auto texel = [&](int dx, int dy) {
        const int x = wrapS ? (low.x + dx + image.size.x) % image.size.x : low.x + dx;
        return image.at(std::clamp(x, 0, image.size.x - 1),
                        std::clamp(low.y + dy, 0, image.size.y - 1));
    };
    return glm::mix(glm::mix(texel(0, 0), texel(1, 0), weight.x),
                    glm::mix(texel(0, 1), texel(1, 1), weight.x), weight.y);
}

/// `color` is given the place of each texel, from 0 to 1 rightward and downward.
template <class Color>
void fillFace(Image& cube, int face, const Color& color) {
    const int side = cube.size.x;
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            cube.set(x, face * side + y,
                     color((glm::vec2{x, y} + 0.5f) / static_cast<float>(side)));
}

/// The inverse of the OpenGL specification's table for choosing a cube map's face.
glm::vec3 directionOnFace(int face, glm::vec2 place) {
    const float s = 2 * place.x - 1;
    const float t = 2 * place.y - 1;
    switch (face) {
        case 0: return {1, -t, -s};
        case 1: return {-1, -t, s};
        case 2: return {s, 1, t};
        case 3: return {s, -1, -t};
        case 4: return {s, -t, 1};
        default: return {-s, -t, -1};
    }
}

}  // namespace

Image cubeFromFaces(std::span<const Image> faces) {
    if (faces.size() != cubeFaces) fail({}, "a cube map has 6 faces, not {}", faces.size());
    int side = 1;
    SampleType type = SampleType::Byte;
    for (const Image& face : faces) {
        side = std::max({side, face.size.x, face.size.y});
        type = std::max(type, face.type);
    }
    checkPictureSize({}, side, side, cubeFaces);
    Image cube = Image::blank({side, side}, type, cubeFaces);
    for (int i = 0; i < cubeFaces; ++i) {
        const Image& face = faces[i];
        if (face.size != cube.size || face.type != type) {
            fillFace(cube, i, [&](glm::vec2 place) {
                return sampled(face, {place.x, 1 - place.y}, false);
            });
            continue;
        }
        const std::size_t row = cube.rowBytes();
        for (int y = 0; y < side; ++y)
            std::copy_n(&face.bytes[row * (side - 1 - y)], row, &cube.bytes[row * (i * side + y)]);
    }
    return cube;
}

Image cubeFromPanorama(const Image& panorama) {
    constexpr float pi = std::numbers::pi_v<float>;
    const int side = std::max(panorama.size.x / 4, 1);
    Image cube = Image::blank({side, side}, panorama.type, cubeFaces);
    for (int face = 0; face < cubeFaces; ++face) {
        fillFace(cube, face, [&](glm::vec2 place) {
            const glm::vec3 way = directionOnFace(face, place);
            const float longitude = std::atan2(way.x, -way.z);
            const float latitude = std::atan2(way.y, glm::length(glm::vec2{way.x, way.z}));
            return sampled(panorama, {0.5f + longitude / (2 * pi), 0.5f + latitude / pi}, true);
        });
    }
    return cube;
}

}  // namespace dapple
