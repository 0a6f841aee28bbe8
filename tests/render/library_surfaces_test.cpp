// The techniques of the bundled surfaces, by value.
#include <numbers>
#include <numeric>
#include <set>

#include "render/fixture.hpp"

namespace dapple::test {
namespace {

constexpr float quarterPi = std::numbers::pi_v<float> / 4;

/// A pattern in white on black, without lighting.
Scene flatPattern(const std::string& surface, const std::string& ink, Settings settings) {
    settings.merge(Settings{{"uKa", Numbers{1}},
                            {"uKd", Numbers{0}},
                            {"uKs", Numbers{0}},
                            {"uColor", Numbers{0, 0, 0}},
                            {ink, Numbers{1, 1, 1}}});
    return sceneOf("screen", surface, settings);
}

std::vector<float> redsOf(const Image& image) {
    std::vector<float> reds;
    for (int y = 0; y < image.size.y; ++y)
        for (int x = 0; x < image.size.x; ++x) reds.push_back(image.at(x, y).r);
    return reds;
}

float meanRed(const Image& image) {
    const std::vector<float> reds = redsOf(image);
    return std::accumulate(reds.begin(), reds.end(), 0.0f) / reds.size();
}

float shareDiffering(const Image& a, const Image& b, float tolerance) {
    return meanRed(paint(a.size, [&](int x, int y) {
        return glm::vec4{largestDifference(a.at(x, y), b.at(x, y)) > tolerance ? 1.0f : 0.0f};
    }));
}

TextureRef plainTexture(Studio& studio, glm::vec3 bytes) {
    const auto color = [=](int /*x*/, int /*y*/) { return glm::vec4{bytes / 255.0f, 1}; };
    return {studio.showing(paint({2, 2}, color)).picture};
}

/// A square that faces +z. Its s grows along x, or against it, and its normals are `normal`.
std::string squareObj(bool mirrored, glm::vec3 normal) {
    return fmt::format(
        "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt {0} 0\nvt {1} 0\nvt {1} 1\nvt {0} 1\n"
        "vn {2} {3} {4}\nf 1/1/1 2/2/1 3/3/1 4/4/1\n",
        mirrored ? 1 : 0, mirrored ? 0 : 1, normal.x, normal.y, normal.z);
}

TEST_CASE_METHOD(Studio, "a flat normal map equals plain lighting", "[library]") {
    const std::string mesh = GENERATE("sphere", "teapot", "knot");
    const Numbers color{0.8f, 0.5f, 0.3f};
    const Scene mapped =
        sceneOf(mesh, "normal-map",
                {{"uColor", color}, {"uTangentMap", plainTexture(*this, {128, 128, 255})}});
    CHECK(largestDifference(render(mapped, {64, 64}),
                            render(sceneOf(mesh, "lit", {{"uColor", color}}), {64, 64})) <= 1);
}

TEST_CASE_METHOD(Studio, "a tangent map follows s and t, mirrored or not", "[library]") {
    const Numbers color{0.8f, 0.5f, 0.3f};
    const TextureRef tilted = plainTexture(*this, {128 + 60, 128 + 40, 128 + 104});
    for (const int variant : {0, 1, 2, 3, 4, 5, 6, 7}) {
        const bool mirroredSt = (variant & 1) != 0;
        const bool flipGreen = (variant & 2) != 0;
        const bool mirroredObject = (variant & 4) != 0;
        CAPTURE(mirroredSt, flipGreen, mirroredObject);
        Scene mapped = sceneOf(file("flat.obj", squareObj(mirroredSt, {0, 0, 1})), "normal-map",
                               {{"uColor", color},
                                {"uTangentMap", tilted},
                                {"uFlipGreen", Numbers{flipGreen ? 1.0f : 0.0f}}});
        mapped.views[0].objects[0].settings["scale"] = Numbers{mirroredObject ? -1.0f : 1.0f, 1, 1};
        const glm::vec3 normal{mirroredSt == mirroredObject ? 60 : -60, flipGreen ? -40 : 40, 104};
        Scene plain =
            sceneOf(file("tilted.obj", squareObj(false, normal)), "lit", {{"uColor", color}});
        mapped.light["position"] = plain.light["position"] = Numbers{3, 2, 2};
        CHECK(largestDifference(render(mapped, {32, 32}), render(plain, {32, 32})) <= 1);
    }
}

TEST_CASE_METHOD(Studio, "the two bundled normal maps light a turning ball alike", "[library]") {
    const auto picture = [&](float angle, const Settings& settings) {
        Scene scene = sceneOf("sphere", "normal-map", settings);
        scene.materials[0].settings["uKs"] = Numbers{0};
        scene.views[0].objects[0].settings["rotation"] = Numbers{angle / 5, angle, angle / 3};
        return render(scene, {256, 256});
    };
    for (const float angle : {0.0f, 70.0f, 200.0f}) {
        const Image tangent = picture(angle, {});
        // A byte's step turns a normal by half a degree, and the two maps are rounded apart.
        // Their mipmaps cannot agree at the poles and the rim, where one texel covers much of the
        // ball.
        CHECK(shareDiffering(tangent, picture(angle, {{"uSpace", Numbers{1}}}), 4) < 0.01f);
        CHECK(shareDiffering(tangent, picture(angle, {{"uBumpiness", Numbers{0}}}), 4) > 0.1f);
    }
}

TEST_CASE_METHOD(Studio, "toon has as many levels as its q-map", "[library]") {
    const auto levelsWith = [&](const std::string& qMap) {
        Scene scene =
            sceneOf("sphere", "toon", {{"uColor", Numbers{1, 1, 1}}, {"uQMap", TextureRef{qMap}}});
        scene.views[0].settings["background"] = Numbers{0, 0, 0, 1};
        const std::vector<float> reds = redsOf(render(scene, {64, 64}));
        return std::set(reds.begin(), reds.end()).size() - 1;
    };
    CHECK(levelsWith("textures/qmap-2.png") == 2);
    CHECK(levelsWith("textures/qmap-4.png") == 4);
    CHECK(levelsWith("textures/qmap-dusk.png") == 5);
    // A user's ramp, as a paint program makes it: seven wide bands.
    const auto band = [](int x, int /*y*/) {
        return glm::vec4{glm::vec3{std::floor(x / 20.0f) + 1} / 7.0f, 1};
    };
    CHECK(levelsWith(showing(paint({140, 8}, band)).picture) == 7);
}

TEST_CASE_METHOD(Studio, "toon multiplies its band, texture and occlusion", "[library]") {
    const Scene scene = sceneOf("sphere", "toon",
                                {{"uColor", Numbers{1, 1, 0.5f}},
                                 {"uQMap", plainTexture(*this, {204, 204, 204})},
                                 {"uTexture", plainTexture(*this, {250, 100, 200})},
                                 {"uOcclusion", plainTexture(*this, {153, 153, 153})}});
    const glm::vec3 expected = 0.8f * 0.6f * glm::vec3{250, 100, 100} / 255.0f;
    CHECK(largestDifference(render(scene, {16, 16}).at(8, 8), {expected, 1}) <= 1);
}

/// A white, hatched plane that fills an orthographic view 2 units wide, evenly lit.
Scene hatchedPlane(float diffuse, float lines) {
    Scene scene = sceneOf("plane", "toon",
                          {{"uColor", Numbers{1, 1, 1}},
                           {"uInkColor", Numbers{0, 0, 0}},
                           {"uQMap", TextureRef{}},
                           {"uHatching", Numbers{1}},
                           {"uHatchLines", Numbers{lines}}});
    scene.views[0].objects[0].mesh.arguments = {0, 2, 1, 1};
    scene.views[0].camera = {{"projection", Numbers{1}}, {"bounds", Numbers{-1, 1, -1, 1}}};
    scene.light["position"] = Numbers{0, 1e6f * std::sqrt(1 - diffuse * diffuse), 1e6f * diffuse};
    return scene;
}

TEST_CASE_METHOD(Studio, "hatching thickens with darkness, and neither swims nor aliases",
                 "[library]") {
    float lighter = meanRed(render(hatchedPlane(1, 5), {64, 64}));
    CHECK(lighter == 1);
    for (const float diffuse : {0.6f, 0.4f, 0.2f, 0.0f}) {
        const float tone = meanRed(render(hatchedPlane(diffuse, 5), {64, 64}));
        CHECK(tone < lighter - 0.03f);
        lighter = tone;
    }

    Scene scene = hatchedPlane(0.2f, 5);
    const Image before = render(scene, {64, 64});
    scene.views[0].objects[0].settings["position"] = Numbers{3 / 32.0f, 0, 0};
    const Image after = render(scene, {64, 64});
    CHECK(largestDifference(paint({61, 64}, [&](int x, int y) { return before.at(x, y); }),
                            paint({61, 64}, [&](int x, int y) { return after.at(x + 3, y); })) <=
          1);

    // Lines finer than the pixels give the even tone that coarse ones have on average.
    const auto [darkest, lightest] =
        std::ranges::minmax(redsOf(render(hatchedPlane(0.2f, 37), {64, 64})));
    CHECK(darkest == Approx(meanRed(before)).margin(0.01));
    CHECK(lightest == Approx(meanRed(before)).margin(0.01));
}

TEST_CASE_METHOD(Studio, "small dots keep their tone, without moire", "[library]") {
    constexpr int side = 96;
    for (const float pixels : {0.7f, 1.05f, 1.6f, 2.1f, 3.1f, 4.1f}) {
        CAPTURE(pixels);
        const Numbers cell{pixels / side};
        const Image picture =
            render(flatPattern("dots", "uDotColor",
                               {{"uAd", cell}, {"uBd", cell}, {"uNoiseAmp", Numbers{0}}}),
                   {side, side});
        // Moire shows as patches of several cells that are lighter or darker than the true mean.
        const int patch = static_cast<int>(std::round(3 * std::max(pixels, 2.0f)));
        float worst = 0;
        for (int start = 0; start + patch <= side; ++start) {
            const auto inPatch = [&](int x, int y) { return picture.at(start + x, start + y); };
            worst = std::max(worst, std::abs(meanRed(paint({patch, patch}, inPatch)) - quarterPi));
        }
        CHECK(worst < 0.1f);
    }
}

TEST_CASE_METHOD(Studio, "a small ellipse shimmers far less than its bare formula", "[library]") {
    constexpr float side = 32;
    const auto spreadOf = [](const std::vector<float>& areas) {
        return std::ranges::max(areas) - std::ranges::min(areas);
    };
    for (const glm::vec2 radii : {glm::vec2{2, 1.5f}, {6, 0.8f}}) {
        std::vector<float> drawn;
        std::vector<float> bare;
        for (const float centre : {16.0f, 16.2f, 16.5f, 16.7f}) {
            const Scene scene = flatPattern("ellipse", "uEllipseColor",
                                            {{"uSc", Numbers{centre / side}},
                                             {"uTc", Numbers{centre / side}},
                                             {"uRs", Numbers{radii.x / side}},
                                             {"uRt", Numbers{radii.y / side}}});
            drawn.push_back(meanRed(render(scene, {32, 32})));
            bare.push_back(meanRed(paint({32, 32}, [&](int x, int y) {
                return glm::vec4{
                    glm::length((glm::vec2{x, y} + 0.5f - centre) / radii) <= 1 ? 1.0f : 0.0f};
            })));
        }
        CHECK(spreadOf(drawn) < spreadOf(bare) / 4);
        CHECK(drawn[0] * side * side == Approx(4 * quarterPi * radii.x * radii.y).epsilon(0.05));
    }
}

TEST_CASE_METHOD(Studio, "glass of index 1 is invisible, and chrome mirrors", "[library]") {
    // A panorama that is red behind the camera and blue ahead of it.
    const auto halves = [](int x, int /*y*/) {
        return x >= 16 && x < 48 ? glm::vec4{0, 0, 1, 1} : glm::vec4{1, 0, 0, 1};
    };
    const TextureRef panorama{showing(paint({64, 32}, halves)).picture};
    const auto centreWith = [&](float mirror, float eyeZ) {
        Scene scene = sceneOf("sphere", "glass",
                              {{"uEnvironment", panorama},
                               {"uMirror", Numbers{mirror}},
                               {"uIndex", Numbers{1}},
                               {"uColor", Numbers{1, 1, 1}}});
        scene.views[0].camera["eye"] = Numbers{0, 0, eyeZ};
        return render(scene, {65, 65}).at(32, 32);
    };
    CHECK(largestDifference(centreWith(0, 3), {0, 0, 1, 1}) <= 1);
    CHECK(largestDifference(centreWith(1, 3), {1, 0, 0, 1}) <= 1);
    CHECK(largestDifference(centreWith(1, -3), {0, 0, 1, 1}) <= 1);
}

}  // namespace
}  // namespace dapple::test
