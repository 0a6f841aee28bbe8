// The bundled effects against their formulas.
#include <cmath>

#include "render/fixture.hpp"
#include "render/reference.hpp"

namespace dapple::test {
namespace {

Image withEffect(Studio& studio, const Image& input, Effect effect,
                 const PlanOptions& options = {}) {
    Scene scene = studio.showing(input);
    scene.stack = {std::move(effect)};
    return studio.render(scene, input.size, options);
}

double peakSignalToNoise(const Image& a, const Image& b) {
    double squares = 0;
    for (std::size_t i = 0; i < a.bytes.size(); ++i)
        squares += std::pow(a.bytes[i] - b.bytes[i], 2);
    return 10 *
           std::log10(255.0 * 255.0 / (squares / (0.75 * static_cast<double>(a.bytes.size()))));
}

Effect wideBlur(float sigma) { return {.source = "blur", .settings = {{"sigma", Numbers{sigma}}}}; }

/// Large shapes, well away from the edges.
Image discAndBars(glm::ivec2 size) {
    return paint(size, [&](int x, int y) {
        const bool inDisc = glm::distance(glm::vec2{x, y}, glm::vec2{size} * 0.45f) < 0.2f * size.y;
        const bool inBar = x > size.x * 2 / 3 && x < size.x - 40 && std::abs(y - size.y / 2) < 60 &&
                           (y / 19) % 2 == 1;
        return glm::vec4{inDisc ? 1 : 0.1, inBar ? 0.9 : 0.2, inDisc || inBar ? 0 : 0.6, 1};
    });
}

}  // namespace

TEST_CASE_METHOD(Studio, "a picture without effects comes out as it went in", "[effects]") {
    const Image input = busyPicture({37, 23});
    CHECK(render(showing(input), input.size) == input);
}

TEST_CASE_METHOD(Studio, "each effect follows its formula, to the borders, on both paths",
                 "[effects][paths]") {
    for (const auto& [name, reference] : referenceEffects()) {
        for (const glm::ivec2 size : {glm::ivec2{67, 45}, {1, 1}, {1, 19}, {131, 3}}) {
            const Image input = busyPicture(size);
            const Image expected = reference(input);
            for (const StencilPath path : {StencilPath::Compute, StencilPath::Fragment}) {
                CAPTURE(name, size.x, size.y, path);
                CHECK(largestDifference(withEffect(*this, input, {name}, {.path = path}),
                                        expected) <= 2);
            }
        }
    }
}

TEST_CASE_METHOD(Studio, "gaussian and bloom follow their parameters", "[effects][paths]") {
    const Image input = busyPicture({53, 41});
    const PlanOptions options{.path = GENERATE(StencilPath::Compute, StencilPath::Fragment)};
    for (const auto& [radius, sigma] : {std::pair{0, 1.0f}, {2, 0.1f}, {16, 4.0f}}) {
        CAPTURE(radius, sigma);
        const Settings values{{"radius", Numbers{static_cast<float>(radius)}},
                              {"sigma", Numbers{sigma}}};
        CHECK(largestDifference(withEffect(*this, input, {"gaussian", true, values}, options),
                                referenceGaussian(input, radius, sigma)) <= 2);
    }
    const Settings values{{"threshold", Numbers{0.35f}},
                          {"radius", Numbers{2}},
                          {"sigma", Numbers{1.5f}},
                          {"strength", Numbers{0.5f}}};
    CHECK(largestDifference(withEffect(*this, input, {"bloom", true, values}, options),
                            referenceBloom(input, 0.35, 2, 1.5, 0.5)) <= 2);
}

TEST_CASE_METHOD(Studio, "a radius too long to unroll is still right", "[effects]") {
    const Image input = busyPicture({47, 31});
    const Settings values{{"radius", Numbers{200}}, {"sigma", Numbers{30}}};
    CHECK(largestDifference(withEffect(*this, input, {"gaussian", true, values}),
                            referenceGaussian(input, 200, 30)) <= 2);
}

TEST_CASE_METHOD(Studio, "a grey of exactly the threshold does not bloom", "[effects]") {
    const Image grey = paint({9, 9}, [](int /*x*/, int /*y*/) {
        return glm::vec4{0.6, 0.6, 0.6, 1};
    });
    CHECK(withEffect(*this, grey, {"bloom"}) == grey);
}

TEST_CASE_METHOD(Studio, "in a stack each effect acts on the real output of the one before",
                 "[effects][paths]") {
    const PlanOptions options{.path = GENERATE(StencilPath::Compute, StencilPath::Fragment)};
    Image before = busyPicture({71, 39});
    Scene scene = showing(before);
    for (const std::string name : {"gaussian", "bloom", "sobel", "greyscale", "vignette"}) {
        CAPTURE(name);
        scene.stack.push_back({name});
        Image after = render(scene, before.size, options);
        CHECK(largestDifference(after, referenceEffects().at(name)(before)) <= 2);
        before = std::move(after);
    }
}

TEST_CASE_METHOD(Studio, "amount mixes an effect with its input", "[effects]") {
    const Image input = busyPicture({41, 29});
    for (const std::string name : {"greyscale", "gaussian"}) {
        const Image full = referenceEffects().at(name)(input);
        const Image expected = mapPixels(input, [&](int x, int y) {
            return glm::mix(clampedPixel(input, x, y), clampedPixel(full, x, y), 0.25);
        });
        CHECK(largestDifference(
                  withEffect(*this, input, {name, true, {{"amount", Numbers{0.25f}}}}), expected) <=
              2);
        CHECK(withEffect(*this, input, {name, true, {{"amount", Numbers{0}}}}) == input);
    }
}

TEST_CASE_METHOD(Studio, "blur is close to a true Gaussian at every width", "[effects]") {
    const Image input = discAndBars({301, 203});
    for (const float sigma : {1.5f, 5.0f, 8.0f, 32.0f}) {
        CAPTURE(sigma);
        const Image expected = referenceGaussian(input, static_cast<int>(4 * sigma), sigma);
        CHECK(peakSignalToNoise(withEffect(*this, input, wideBlur(sigma)), expected) > 50);
    }
}

TEST_CASE_METHOD(Studio, "blur does not jump where it changes to a smaller picture", "[effects]") {
    const Image input = discAndBars({301, 203});
    for (const float step : {3.9f, 7.8f, 15.6f, 31.2f}) {
        CAPTURE(step);
        CHECK(largestDifference(withEffect(*this, input, wideBlur(step * 0.999f)),
                                withEffect(*this, input, wideBlur(step * 1.001f))) <= 3);
    }
}

TEST_CASE_METHOD(Studio, "glow fades smoothly away from a light, and leaves a dim picture alone",
                 "[effects]") {
    const auto spot = [](float brightness) {
        return paint({256, 256}, [=](int x, int y) {
            return glm::vec4{glm::vec3{glm::length(glm::vec2{x, y} - 127.5f) < 20 ? brightness : 0},
                             1};
        });
    };
    CHECK(withEffect(*this, spot(0.5f), {"glow"}) == spot(0.5f));
    const Image glowing = withEffect(*this, spot(1), {"glow"});
    CHECK(glowing.at(128 + 45, 128).r > 0.01f);
    for (int x = 150; x < 255; ++x) {
        CHECK(glowing.at(x + 1, 128).r <= glowing.at(x, 128).r);
        CHECK(largestDifference(glowing.at(x, 128), glowing.at(127, 255 - x)) <= 2);
    }
}

TEST_CASE_METHOD(Studio, "an HDR scene keeps values above 1 from one effect to the next",
                 "[effects]") {
    Scene scene = sceneOf("screen", "unlit", {{"uColor", Numbers{4, 2, 0.5f}}});
    scene.stack = {{"gaussian"},
                   {file("quarter.glsl", "vec4 color(vec4 pixel) { return pixel / 4.0; }")}};
    CHECK(largestDifference(render(scene, {9, 7}).at(4, 3), {0.25, 0.25, 0.125, 1}) <= 1);
    scene.canvas.hdr = true;
    CHECK(largestDifference(render(scene, {9, 7}).at(4, 3), {1, 0.5, 0.125, 1}) <= 1);
}

TEST_CASE_METHOD(Studio, "a blur spreads alpha with colour, and leaves no dark fringe",
                 "[effects]") {
    Scene scene = sceneOf("sphere", "unlit", {{"uColor", Numbers{1, 0.5f, 0}}});
    scene.views[0].settings["background"] = Numbers{0, 0, 0, 0};
    scene.stack = {{"gaussian"}};
    const Image picture = render(scene, {65, 65});
    int partlyCovered = 0;
    for (int x = 0; x < 65; ++x) {
        const glm::vec4 pixel = picture.at(x, 32);
        if (pixel.a < 0.3f || pixel.a == 1) continue;
        ++partlyCovered;
        CHECK(largestDifference(pixel, {1, 0.5, 0, pixel.a}) <= 4);
    }
    CHECK(partlyCovered >= 8);
    CHECK(picture.at(0, 0).a == 0);
}

}  // namespace dapple::test
