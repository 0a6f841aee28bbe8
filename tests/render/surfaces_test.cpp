// The first surfaces against their formulas, by following each pixel's ray on the CPU.
#include <cmath>

#include "render/fixture.hpp"

namespace dapple::test {
namespace {

// The default camera: 3 from the origin, with a field of 50 degrees.
constexpr double cameraDistance = 3;
const double focalLength = 1 / std::tan(glm::radians(25.0));

Settings flatLighting(Settings settings) {
    settings.insert({{"uKa", Numbers{1}}, {"uKd", Numbers{0}}, {"uKs", Numbers{0}}});
    return settings;
}

glm::dvec2 pixelCentre(int x, int y, glm::ivec2 size) {
    return (glm::dvec2{x, y} + 0.5) / glm::dvec2{size};
}

glm::dvec3 rayThrough(int x, int y, glm::ivec2 size) {
    return glm::normalize(glm::dvec3{2.0 * pixelCentre(x, y, size) - 1.0, -focalLength});
}

glm::dvec3 phong(glm::dvec3 color, glm::dvec3 point, glm::dvec3 normal, glm::dvec3 light) {
    const glm::dvec3 toLight = glm::normalize(light - point);
    const double facing = glm::dot(normal, toLight);
    const glm::dvec3 mirrored = 2 * facing * normal - toLight;
    const double highlight =
        facing > 0 ? std::pow(std::max(glm::dot(glm::normalize(-point), mirrored), 0.0), 12) : 0;
    return 0.1 * color + 0.6 * std::max(facing, 0.0) * color +
           0.3 * highlight * glm::dvec3{1, 0.8, 0.5};
}

/// Trilinear and repeating, as the texture is read.
double noiseSum(const Image& noise, glm::dvec3 at) {
    const int side = noise.size.x;
    const glm::dvec3 texel = at * static_cast<double>(side) - 0.5;
    double sum = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::dvec3 index =
            glm::floor(texel) + glm::dvec3{corner & 1, (corner >> 1) & 1, corner >> 2};
        const glm::dvec3 share = 1.0 - glm::abs(texel - index);
        const glm::ivec3 wrapped{glm::mod(index, static_cast<double>(side))};
        sum += share.x * share.y * share.z *
               glm::dot(noise.at(wrapped.x, wrapped.y + side * wrapped.z), glm::vec4{1});
    }
    return sum;
}

/// The d of the dots' formula, for cells of 0.25 by 0.2.
double dotMeasure(glm::dvec2 st, double lengthening) {
    const glm::dvec2 cell{0.25, 0.2};
    glm::dvec2 offset = glm::mod(st, cell) - cell / 2.0;
    offset *= (glm::length(offset) + lengthening) / glm::length(offset);
    return std::pow(2 * offset.x / cell.x, 2) + std::pow(2 * offset.y / cell.y, 2);
}

Settings dotValues(float tolerance, float amplitude) {
    return flatLighting({{"uAd", Numbers{0.25f}},
                         {"uBd", Numbers{0.2f}},
                         {"uTol", Numbers{tolerance}},
                         {"uNoiseAmp", Numbers{amplitude}},
                         {"uNoiseFreq", Numbers{1.5f}},
                         {"uColor", Numbers{0, 0, 1}},
                         {"uDotColor", Numbers{1, 0, 0}}});
}

/// The middle of the drawn part of a row, in clip space before the divide.
double rowMiddle(const Image& picture, int y) {
    double sum = 0;
    int count = 0;
    for (int x = 0; x < picture.size.x; ++x) {
        if (picture.at(x, y).g < 0.5f) continue;
        sum += 2 * pixelCentre(x, y, picture.size).x - 1;
        ++count;
    }
    return cameraDistance * sum / count;
}

}  // namespace

TEST_CASE_METHOD(Studio, "lighting is Phong's, per fragment, on every lit surface", "[surfaces]") {
    const std::string surface = GENERATE("lit", "dots", "ellipse", "wobble");
    const Numbers color{0.9f, 0.4f, 0.2f};
    Scene scene = sceneOf("sphere", surface,
                          {{"uColor", color},
                           {"uDotColor", color},
                           {"uEllipseColor", color},
                           {"uKa", Numbers{0.1f}},
                           {"uKd", Numbers{0.6f}},
                           {"uKs", Numbers{0.3f}},
                           {"uShininess", Numbers{12}},
                           {"uSpecularColor", Numbers{1, 0.8f, 0.5f}},
                           {"doIwobble", Numbers{0}},
                           {"haziness", Numbers{0}}});
    glm::dvec3 light{0, 5, 5};
    if (surface == "lit") scene.light["position"] = toNumbers(glm::vec3{light = {-6, 1, -1}});
    const Image picture = render(scene, {64, 64});
    const glm::dvec3 centre{0, 0, -cameraDistance};
    float worst = 0;
    int checked = 0;
    for (int i = 0; i < 64 * 64; ++i) {
        const glm::dvec3 ray = rayThrough(i % 64, i / 64, picture.size);
        const double along = glm::dot(ray, centre);
        const double inside = 1 - glm::dot(centre, centre) + along * along;
        if (inside < 0.2) continue;  // At the rim the triangles depart from the true sphere.
        const glm::dvec3 point = ray * (along - std::sqrt(inside));
        const glm::vec4 expected{phong({0.9, 0.4, 0.2}, point, point - centre, light), 1};
        worst = std::max(worst,
                         largestDifference(picture.at(i % 64, i / 64), glm::min(expected, 1.0f)));
        ++checked;
    }
    CAPTURE(surface);
    CHECK(checked > 1000);
    CHECK(worst <= 2);
}

TEST_CASE_METHOD(Studio, "unlit is its colour times its texture, with t upward", "[surfaces]") {
    const Image texture = busyPicture({21, 13});
    const Scene scene =
        sceneOf("screen", "unlit",
                {{"uColor", Numbers{1, 0.5f, 0}},
                 {"uTexture", TextureRef{showing(texture).picture, Filter::Nearest}}});
    const Image expected = paint(texture.size, [&](int x, int y) {
        return texture.at(x, y) * glm::vec4{1, 0.5, 0, 1};
    });
    CHECK(largestDifference(render(scene, texture.size), expected) <= 1);
}

TEST_CASE_METHOD(Studio, "the ellipse is where its equation says", "[surfaces]") {
    const Image picture = render(sceneOf("screen", "ellipse",
                                         flatLighting({{"uSc", Numbers{0.3f}},
                                                       {"uTc", Numbers{0.6f}},
                                                       {"uRs", Numbers{0.25f}},
                                                       {"uRt", Numbers{0.15f}},
                                                       {"uColor", Numbers{0, 0, 1}},
                                                       {"uEllipseColor", Numbers{1, 0, 0}}})),
                                 {201, 199});
    int wrong = 0;
    for (int y = 0; y < picture.size.y; ++y) {
        for (int x = 0; x < picture.size.x; ++x) {
            const double reach = glm::length(
                (pixelCentre(x, y, picture.size) - glm::dvec2{0.3, 0.6}) / glm::dvec2{0.25, 0.15});
            // The pixel on the edge is antialiased.
            if (std::abs(reach - 1) > 0.035 &&
                picture.at(x, y) != (reach < 1 ? glm::vec4{1, 0, 0, 1} : glm::vec4{0, 0, 1, 1}))
                ++wrong;
        }
    }
    CHECK(wrong == 0);
}

TEST_CASE_METHOD(Studio, "dots blend over their tolerance, and noise lengthens their offsets",
                 "[surfaces]") {
    const float amplitude = GENERATE(0.0f, 0.05f);
    const Image picture =
        renderFloats(sceneOf("screen", "dots", dotValues(0.8f, amplitude)), {.size = {400, 400}});
    const Image noise = *library.assets().picture({"generated:noise3"}, TextureKind::Volume).data;
    float worst = 0;
    for (int i = 0; i < 400 * 400; i += 7) {
        const glm::dvec2 st = pixelCentre(i % 400, i / 400, picture.size);
        const double d = dotMeasure(st, amplitude * (noiseSum(noise, {1.5 * st, 0}) - 2));
        const double outside = glm::smoothstep(0.2, 1.8, d);
        worst = std::max(
            worst, largestDifference(picture.at(i % 400, i / 400), {1 - outside, 0, outside, 1}));
    }
    // Drivers filter bytes to 8 bits: a step in each of four octaves moves d enough for 8/255.
    CHECK(worst <= (amplitude == 0 ? 1 : 8));
}

TEST_CASE_METHOD(Studio, "a dot is well defined at its very centre and without tolerance",
                 "[surfaces]") {
    Scene scene = sceneOf("screen", "dots", dotValues(0, 0.05f));
    scene.materials[0].settings["uAd"] = scene.materials[0].settings["uBd"] = Numbers{1};
    const Image picture = renderFloats(scene, {.size = {65, 65}}, {.rawFloats = true});
    CHECK(largestDifference(picture.at(32, 32), {1, 0, 0, 1}) == 0);
    CHECK(largestDifference(picture.at(2, 2), {0, 0, 1, 1}) == 0);
}

TEST_CASE_METHOD(Studio, "the wobble shifts x in clip space by a sine of time and world height",
                 "[surfaces]") {
    const bool wobbles = GENERATE(true, false);
    Scene scene = sceneOf("plane", "wobble",
                          flatLighting({{"uColor", Numbers{1, 1, 1}},
                                        {"haziness", Numbers{0}},
                                        {"wobbliness", Numbers{0.5f}},
                                        {"wobbleSpeed", Numbers{3}},
                                        {"wobbleSize", Numbers{0.4f}},
                                        {"doIwobble", Numbers{wobbles ? 1.0f : 0.0f}}}));
    scene.views[0].objects[0].settings["position"] = Numbers{0, 0.25f, 0};
    const Image picture = render(scene, FrameInput{.time = 0.7, .size = {300, 300}});
    for (int y = 80; y < 270; y += 10) {
        const double height =
            (2 * pixelCentre(0, y, picture.size).y - 1) * cameraDistance / focalLength;
        const double pixelInClipSpace = 2 * cameraDistance / picture.size.x;
        CHECK(
            rowMiddle(picture, y) ==
            Approx(wobbles ? 0.5 * std::sin(3 * 0.7 + height / 0.4) : 0).margin(pixelInClipSpace));
    }
}

TEST_CASE_METHOD(Studio, "haze darkens, fogs or takes red first, by eye-space depth",
                 "[surfaces]") {
    const auto hazed = [&](float mode) {
        Scene scene = sceneOf("plane", "wobble",
                              flatLighting({{"uColor", Numbers{1, 1, 1}},
                                            {"doIwobble", Numbers{0}},
                                            {"haziness", Numbers{0.1f}},
                                            {"hazeMode", Numbers{mode}},
                                            {"fogColor", Numbers{0.2f, 0.4f, 0.9f}}}));
        scene.views[0].objects[0].settings = {{"position", Numbers{0, 0, -4}},
                                              {"scale", Numbers{9, 9, 9}}};
        return render(scene, {16, 16}).at(1, 1);  // Off the axis, where depth is not distance.
    };
    const float clear = std::exp(-0.1f * 7);
    CHECK(largestDifference(hazed(0), {clear, clear, clear, 1}) <= 1);
    CHECK(largestDifference(hazed(1), glm::mix(glm::vec4{0.2, 0.4, 0.9, 1}, glm::vec4{1}, clear)) <=
          1);
    CHECK(largestDifference(hazed(2), {std::pow(clear, 1.5f), clear, std::sqrt(clear), 1}) <= 1);
}

TEST_CASE_METHOD(Studio, "antialiasing gives edge pixels their share", "[surfaces]") {
    Scene scene = sceneOf("sphere", "unlit");
    scene.views[0].settings["background"] = Numbers{0, 0, 0, 1};
    const auto greys = [&] {
        const Image picture = render(scene, {48, 48});
        return std::ranges::count_if(picture.bytes,
                                     [](int byte) { return byte > 0 && byte < 255; });
    };
    CHECK(greys() == 0);
    scene.canvas.samples = 4;
    CHECK(greys() > 100);
}

TEST_CASE_METHOD(Studio, "the picture is opaque whatever alpha a surface writes", "[surfaces]") {
    Scene scene = sceneOf(
        "screen", file("faint.frag", "out vec4 c; void main() { c = vec4(1, 0.5, 0, 0.25); }"));
    CHECK(largestDifference(render(scene, {4, 4}).at(1, 1), {1, 0.5, 0, 1}) <= 1);
    scene.views[0].settings["background"] = Numbers{0, 0, 0, 0};
    CHECK(largestDifference(renderFloats(scene, {.size = {4, 4}}).at(1, 1),
                            {0.25, 0.125, 0, 0.25}) <= 1);
}

TEST_CASE_METHOD(Studio, "depth and normals are those of eye space, on any surface", "[surfaces]") {
    const std::string surface = GENERATE("lit", "unlit");
    const Scene scene = sceneOf("sphere", surface);
    const FrameInput input{.size = {65, 65}};
    const Image depth = renderFloats(scene, input, {.channel = Channel::Depth});
    CHECK(depth.at(32, 32).r == Approx(cameraDistance - 1).margin(0.005));
    CHECK(depth.at(0, 0).r == Approx(1000));
    const glm::dvec3 ray = rayThrough(45, 25, input.size);
    const glm::dvec3 normal =
        ray * (depth.at(45, 25).r / -ray.z) + glm::dvec3{0, 0, cameraDistance};
    CHECK(largestDifference(render(scene, input, {.channel = Channel::Normals}).at(45, 25),
                            {normal * 0.5 + 0.5, 1}) <= 2);
}

}  // namespace dapple::test
