// The techniques of the bundled effects, by value.
#include "render/fixture.hpp"

namespace dapple::test {
namespace {

Scene followedBy(Scene scene, const std::string& effect, Settings settings = {}) {
    scene.stack.push_back({.source = effect, .settings = std::move(settings)});
    return scene;
}

Image cropOf(const Image& image, glm::ivec2 corner, glm::ivec2 size) {
    return paint(size, [&](int x, int y) { return image.at(corner.x + x, corner.y + y); });
}

Image evenPicture(glm::ivec2 size, glm::vec3 color) {
    return paint(size, [=](int /*x*/, int /*y*/) { return glm::vec4{color, 1}; });
}

/// The mean over all pixels.
template <class Measure>
auto meanOver(glm::ivec2 size, const Measure& measure) {
    decltype(measure(0, 0)) sum{0};
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x) sum += measure(x, y);
    return sum / static_cast<float>(size.x * size.y);
}

/// What a GLSL expression of `fragCoord` and `pixel` gives, with the library included.
Image valuesOfGlsl(Studio& studio, const Image& input, const std::string& expression) {
    const std::string effect =
        studio.file("values.glsl",
                    "#include \"lib/color.glsl\"\n#include \"lib/worley.glsl\"\n"
                    "vec4 color(vec4 pixel) { return " +
                        expression + "; }\n");
    return studio.renderFloats(followedBy(studio.showing(input), effect), {.size = input.size},
                               {.rawFloats = true});
}

/// The offset from `place` to the nearest of all the points.
glm::vec2 searchNearest(const Image& points, glm::vec2 place) {
    glm::vec2 best{1e9f};
    for (int y = 0; y < points.size.y; ++y)
        for (int x = 0; x < points.size.x; ++x)
            if (const glm::vec2 offset = glm::vec2{points.at(x, y)} - place;
                glm::length(offset) < glm::length(best))
                best = offset;
    return best;
}

/// The points of the 12 by 12 cells around the origin.
Image worleyPointsAt(Studio& studio, float time) {
    return valuesOfGlsl(studio, Image::blank({12, 12}),
                        fmt::format("vec4(worleyPoint(ivec2(fragCoord) - 6, {:#}), 0, 1)", time));
}

TEST_CASE_METHOD(Studio, "Worley noise matches a search of every point", "[library]") {
    for (const float time : {0.0f, 0.37f}) {
        const Image points = worleyPointsAt(*this, time);
        const Image found =
            valuesOfGlsl(*this, Image::blank({64, 64}),
                         fmt::format("vec4(worley(fragCoord / 8.0 - 4.0, {:#}).nearest)", time));
        float worst = 0;
        for (int y = 0; y < 64; ++y) {
            for (int x = 0; x < 64; ++x) {
                const glm::vec2 place = (glm::vec2{x, y} + 0.5f) / 8.0f - 4.0f;
                worst = std::max(
                    worst, std::abs(found.at(x, y).r - glm::length(searchNearest(points, place))));
            }
        }
        CHECK(worst < 1e-5f);
    }
}

TEST_CASE_METHOD(Studio, "a mosaic has its points' colours, and square cells at any aspect",
                 "[library]") {
    const Image points = worleyPointsAt(*this, 0);
    const glm::mat2 turn{0.8f, 0.6f, -0.6f, 0.8f};
    for (const glm::ivec2 size : {glm::ivec2{72, 36}, {24, 48}}) {
        // In this picture a colour tells where it was read.
        const glm::vec2 extent{size};
        const auto colorAt = [=](glm::vec2 at) {
            return glm::vec4{glm::clamp(at, glm::vec2{0.5f}, extent - 0.5f) / extent, 0, 1};
        };
        const Image ramps = paint(size, [&](int x, int y) {
            return colorAt(glm::vec2{x, y} + 0.5f);
        });
        const float pixelsInCell = extent.y / 4;
        const Image expected = paint(size, [&](int x, int y) {
            const glm::vec2 at = glm::vec2{x, y} + 0.5f;
            const glm::vec2 offset =
                searchNearest(points, turn * (at - extent / 2.0f) / pixelsInCell);
            return colorAt(at + glm::inverse(turn) * offset * pixelsInCell);
        });
        const Scene scene =
            followedBy(showing(ramps), "worley",
                       {{"mode", Numbers{3}}, {"cells", Numbers{4}}, {"gap", Numbers{0}}});
        CHECK(largestDifference(render(scene, size), expected) <= 1);
    }
}

TEST_CASE_METHOD(Studio, "HSV has its textbook values, and converts back", "[library]") {
    const std::array<std::pair<glm::vec3, glm::vec3>, 5> known{
        {{{1, 0, 0}, {0, 1, 1}},
         {{0.4f, 0.8f, 0.4f}, {1 / 3.0f, 0.5f, 0.8f}},
         {{0, 0.2f, 0.4f}, {210 / 360.0f, 1, 0.4f}},
         {{1, 0.2f, 0.6f}, {330 / 360.0f, 0.8f, 1}},
         {{0.6f, 0.6f, 0.6f}, {0, 0, 0.6f}}}};
    const Image colors = paint({5, 1}, [&](int x, int /*y*/) {
        return glm::vec4{known.at(x).first, 1};
    });
    const Image hsv = valuesOfGlsl(*this, colors, "vec4(rgbToHsv(pixel.rgb), 1)");
    for (int x = 0; x < 5; ++x)
        CHECK(largestDifference(hsv.at(x, 0), {known.at(x).second, 1}) < 0.01f);
    const Image busy = busyPicture({32, 32});
    CHECK(largestDifference(valuesOfGlsl(*this, busy, "vec4(hsvToRgb(rgbToHsv(pixel.rgb)), 1)"),
                            busy) < 0.01f);
}

TEST_CASE_METHOD(Studio, "effects that move and weigh pixels follow their definitions",
                 "[library]") {
    const glm::ivec2 size{32, 24};
    const Image busy = busyPicture(size);
    const auto at = [&](int x, int y) {
        return busy.at(std::clamp(x, 0, size.x - 1), std::clamp(y, 0, size.y - 1));
    };
    const auto check = [&](const std::string& effect, const Settings& settings,
                           const auto& expected) {
        CAPTURE(effect);
        CHECK(largestDifference(render(followedBy(showing(busy), effect, settings), size),
                                paint(size, expected)) <= 1);
    };
    check("chromatic", {{"shift", Numbers{3}}, {"radial", Numbers{0}}}, [&](int x, int y) {
        return glm::vec4{at(x - 3, y).r, at(x, y).g, at(x + 3, y).b, 1};
    });
    check("chromatic", {{"shift", Numbers{0}}, {"mode", Numbers{1}}}, at);
    check("crt", {{"curvature", Numbers{0}}, {"scanlines", Numbers{0}}, {"mask", Numbers{0}}}, at);
    check("sharpen", {{"strength", Numbers{4}}}, [&](int x, int y) {
        return 5.0f * at(x, y) - at(x - 1, y) - at(x + 1, y) - at(x, y - 1) - at(x, y + 1);
    });
    check("pixelate", {{"size", Numbers{2}}}, [&](int x, int y) {
        return meanOver({2, 2}, [&](int dx, int dy) { return at(x / 2 * 2 + dx, y / 2 * 2 + dy); });
    });
    check("posterize", {{"levels", Numbers{4}}, {"dither", Numbers{0}}},
          [&](int x, int y) { return glm::round(at(x, y) * 3.0f) / 3.0f; });
}

TEST_CASE_METHOD(Studio, "dither, grain and a television keep the mean colour", "[library]") {
    const glm::ivec2 size{96, 96};
    const glm::vec3 color{0.2f, 0.4f, 0.55f};
    const std::vector<Effect> effects{{.source = "posterize"},
                                      {.source = "posterize", .settings = {{"dither", Numbers{2}}}},
                                      {.source = "grain"},
                                      {.source = "crt", .settings = {{"curvature", Numbers{0}}}}};
    for (const Effect& effect : effects) {
        CAPTURE(effect.source);
        const Image even = evenPicture(size, color);
        const Image picture =
            render(followedBy(showing(even), effect.source, effect.settings), size);
        CHECK(largestDifference(picture, even) > 10);
        // Sixteen thresholds between levels 64 bytes apart can miss a tone by 2.
        CHECK(largestDifference(meanOver(size, [&](int x, int y) { return picture.at(x, y); }),
                                {color, 1}) <= 2);
    }
}

TEST_CASE_METHOD(Studio, "halftone leaves white bare, and covers half of a middle grey",
                 "[library]") {
    for (const float grey : {0.0f, 0.5f, 1.0f}) {
        const Image picture =
            render(followedBy(showing(evenPicture({64, 64}, glm::vec3{grey})), "halftone",
                              {{"inks", Numbers{1}}, {"paperColor", Numbers{1, 1, 1}}}),
                   {64, 64});
        CHECK(meanOver({64, 64}, [&](int x, int y) { return picture.at(x, y).r; }) ==
              Approx(grey).margin(0.01));
    }
}

TEST_CASE_METHOD(Studio, "FXAA brings jagged edges nearer to supersampled ones", "[library]") {
    const glm::ivec2 size{64, 64};
    const auto disc = [](glm::vec2 at) {
        return glm::distance(at, {31.3f, 32.6f}) < 27 ? 1.0f : 0.0f;
    };
    const Image jagged = paint(size, [&](int x, int y) {
        return glm::vec4{glm::vec3{disc(glm::vec2{x, y} + 0.5f)}, 1};
    });
    const auto errorOf = [&](const Image& picture) {
        return meanOver(size, [&](int x, int y) {
            const float exact = meanOver({8, 8}, [&](int i, int j) {
                return disc(glm::vec2{x, y} + (glm::vec2{i, j} + 0.5f) / 8.0f);
            });
            return (picture.at(x, y).r - exact) * (picture.at(x, y).r - exact);
        });
    };
    CHECK(errorOf(render(followedBy(showing(jagged), "fxaa"), size)) < errorOf(jagged) / 2);
}

TEST_CASE_METHOD(Studio, "the outline follows the wobble", "[library]") {
    const glm::ivec2 size{96, 96};
    Scene scene = sceneOf("sphere", "wobble");
    scene.views[0].settings["background"] = Numbers{0, 0, 0, 0};
    const FrameInput input{.time = 0.4, .size = size};
    const Image plain = render(scene, input);
    const Image inked =
        render(followedBy(scene, "outline", {{"inkColor", Numbers{0, 1, 0}}}), input);
    int edges = 0;
    for (int y = 3; y < size.y - 3; ++y) {
        for (int x = 3; x < size.x - 3; ++x) {
            const float around = meanOver(
                {7, 7}, [&](int dx, int dy) { return plain.at(x + dx - 3, y + dy - 3).a; });
            if (around == 0 || around == 1)
                REQUIRE(largestDifference(inked.at(x, y), plain.at(x, y)) == 0);
            if (plain.at(x - 1, y).a == plain.at(x + 1, y).a) continue;
            ++edges;
            REQUIRE(inked.at(x, y).g > 0.5f);
        }
    }
    CHECK(edges > 200);
}

/// A white wall 3 units from the camera, wider than the view.
Scene wallScene(float tilt) {
    Scene scene = sceneOf("plane", "unlit");
    scene.views[0].objects[0].settings = {{"scale", Numbers{30, 30, 30}},
                                          {"rotation", Numbers{tilt, 0, 0}}};
    return scene;
}

TEST_CASE_METHOD(Studio, "outline and occlusion find a step and a crease, and spare a slope",
                 "[library]") {
    const glm::ivec2 size{96, 96};
    const Image white = evenPicture({64, 64}, glm::vec3{1});
    for (const std::string effect : {"outline", "occlusion"})
        CHECK(largestDifference(
                  cropOf(render(followedBy(wallScene(-55), effect), size), {16, 16}, {64, 64}),
                  white) == 0);

    // Two slopes make a valley across the middle row.
    Scene valley = wallScene(-45);
    valley.views[0].objects.push_back(wallScene(45).views[0].objects[0]);
    const Image shaded = render(followedBy(valley, "occlusion"), size);
    CHECK(shaded.at(48, 48).r < 0.7f);
    CHECK(shaded.at(48, 24).r == 1);
    CHECK(render(followedBy(valley, "outline"), size).at(48, 48).r < 0.2f);

    // A card before the wall has the wall's normal, so only depth tells them apart.
    Scene card = wallScene(0);
    card.views[0].objects.push_back(card.views[0].objects[0]);
    card.views[0].objects[1].settings = {{"position", Numbers{1, 0, 0.5f}}};
    const Image inked = render(followedBy(card, "outline"), size);
    CHECK(inked.at(48, 48).r < 0.2f);
    CHECK(inked.at(52, 48).r == 1);
}

TEST_CASE_METHOD(Studio, "fog and depth of field act by depth", "[library]") {
    const glm::ivec2 size{64, 64};
    const Scene fogged = followedBy(
        wallScene(0), "fog",
        {{"density", Numbers{0.5f}}, {"start", Numbers{1}}, {"fogColor", Numbers{0, 0, 1}}});
    const float clear = std::exp(-0.5f * (3 - 1));
    CHECK(largestDifference(render(fogged, size), evenPicture(size, {clear, clear, 1})) <= 1);

    Scene wall =
        sceneOf("plane", "unlit", {{"uTexture", TextureRef{showing(busyPicture(size)).picture}}});
    wall.views[0].objects[0].settings["scale"] = Numbers{1.5f, 1.5f, 1.5f};
    const auto roughness = [&](const Image& picture) {
        return meanOver(size - 1, [&](int x, int y) {
            return std::pow(picture.at(x + 1, y).r - picture.at(x, y).r, 2.0f);
        });
    };
    const auto focusedAt = [&](float depth) {
        return render(followedBy(wall, "depth-of-field", {{"focus", Numbers{depth}}}), size);
    };
    const Image sharp = render(wall, size);
    CHECK(largestDifference(focusedAt(3), sharp) <= 1);
    CHECK(roughness(focusedAt(1)) < roughness(sharp) / 10);
    CHECK(roughness(focusedAt(9)) < roughness(sharp) / 10);
}

TEST_CASE_METHOD(Studio, "a trail halves in its half-life, at any frame rate", "[library]") {
    for (const double rate : {20.0, 60.0}) {
        // White in the first frame, and black from then on.
        Scene scene = followedBy(sceneOf("screen", "unlit", {{"uColor", Formula{{"t < 0.001"}}}}),
                                 "trails", {{"halfLife", Numbers{0.25f}}});
        scene.timeline.framesPerSecond = rate;
        CHECK(render(scene, {.time = 0.5, .size = {8, 8}}).at(4, 4).r ==
              Approx(0.25).margin(1 / 255.0));
    }
}

}  // namespace
}  // namespace dapple::test
