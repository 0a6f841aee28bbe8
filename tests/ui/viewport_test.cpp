#include "support/catch.hpp"
#include "ui/plain_scene.hpp"

using namespace dapple;
using namespace dapple::test;

namespace {

DriverOptions whiteBall(const ScratchFolder& home) {
    home.write("ball.dapple", R"({"format": 1, "background": [0, 0, 0], "canvas": {"samples": 1},
        "camera": {"eye": [0, 0, 5]},
        "materials": [{"name": "white", "surface": "unlit"}],
        "objects": [{"name": "ball", "mesh": "sphere", "material": "white"}]})");
    return {.arguments = {"ball.dapple"}};
}

/// The box around the bright pixels: left, bottom, right and top.
glm::ivec4 brightBox(const Image& image) {
    glm::ivec2 low = image.size;
    glm::ivec2 high{-1};
    for (int y = 0; y < image.size.y; y += 2) {
        for (int x = 0; x < image.size.x; x += 2) {
            if (image.bytes[y * image.rowBytes() + 4 * static_cast<std::size_t>(x)] < 128) continue;
            low = glm::min(low, {x, y});
            high = glm::max(high, {x, y});
        }
    }
    return {low, high};
}

DriverOptions screenShader(const ScratchFolder& home, std::string_view code) {
    home.write("screen.frag", fmt::format("#version 330 core\nout vec4 result;\n{}\n", code));
    return {.arguments = {"--mesh", "screen", "--surface", "screen.frag"}};
}

}  // namespace

TEST_CASE("the camera pans, zooms, orbits and frames all objects", "[window]") {
    const ScratchFolder home;
    Driver window(home, whiteBall(home));
    const glm::ivec2 centre = window.widget("picture").at();
    const glm::ivec4 start = brightBox(window.capture());

    window.drag(centre, centre + glm::ivec2{40, 20}, 3);
    const glm::ivec4 panned = brightBox(window.capture());
    CHECK((panned.x + panned.z - start.x - start.z) / 2 == Approx(40).margin(4));
    CHECK((panned.y + panned.w - start.y - start.w) / 2 == Approx(-20).margin(4));

    window.press("ctrl+z");
    window.click(centre, 4);
    const glm::ivec4 zoomed = brightBox(window.capture());
    CHECK(zoomed.z - zoomed.x > start.z - start.x + 10);

    window.click("Duplicate object");
    CHECK(window.value("objects") == "2");
    CHECK(window.value("objects.ball2") == "1");
    window.press("f");
    const Image both = window.capture();
    const glm::ivec4 framed = brightBox(both);
    CHECK(framed.x > 0);
    CHECK(framed.x + framed.z == Approx(both.size.x).margin(5));
    CHECK(framed.z - framed.x > 1.8 * (framed.w - framed.y));

    // A quarter of a turn puts one ball behind the other.
    window.drag(centre, centre + glm::ivec2{both.size.y * 0.3927, 0});
    const glm::ivec4 behind = brightBox(window.capture());
    CHECK(behind.z - behind.x == Approx(behind.w - behind.y).margin(5));

    window.press("Delete");
    CHECK(window.value("objects") == "1");
}

TEST_CASE("objects are picked in the view, renamed, and added in sight", "[window]") {
    const ScratchFolder home;
    Driver window(home, whiteBall(home));
    window.chooseMenu("Add object", "mesh.cube");
    const Image both = window.capture();
    CHECK(brightBox(both).z < both.size.x - 10);

    const Widget picture = window.widget("picture");
    window.click(picture.at({0.3f, 0.5f}));
    CHECK(window.value("objects.ball") == "1");
    window.click(picture.at({0.7f, 0.1f}));
    CHECK(window.value("objects.ball") == "1");
    // A quarter of a turn puts the cube in front of the ball, and a drag picks nothing.
    window.drag(picture.at({0.7f, 0.5f}),
                picture.at({0.7f, 0.5f}) - glm::ivec2{picture.size.y * 0.3927, 0});
    CHECK(window.value("objects.ball") == "1");
    window.click(picture.at());
    CHECK(window.value("objects.cube") == "1");

    window.press("ctrl+r");
    window.type("ball\r");
    window.notice("taken");
    window.press("ctrl+r");
    window.type("my box\r");
    CHECK(window.value("objects.my box") == "1");
    window.press("ctrl+z");
    CHECK(window.has("objects.cube"));
}

TEST_CASE("meshes, surfaces and a transparent background are picked in the panel", "[window]") {
    const ScratchFolder home;
    home.write("broken.obj", "v 0 0 0\nf 1 2 3\n");
    Driver window(home, whiteBall(home));

    window.click("mesh");
    window.click("mesh.From a file…");
    window.type("broken.obj\r");
    window.notice("broken.obj");
    CHECK(window.value("mesh") == "sphere");

    window.chooseMenu("mesh", "mesh.torus");
    CHECK(window.value("objects.ball") == "1");
    CHECK(window.value("mesh") == "torus");
    window.chooseMenu("mesh", "mesh.cube");
    window.click("transparent");
    const Image cutOut = window.capture();
    CHECK(cutOut.at(0, 0).a == 0);
    CHECK(cutOut.at(cutOut.size.x / 2, cutOut.size.y / 2) == glm::vec4{1});

    window.click("surface");
    window.type("dots\r");
    CHECK(window.has("white.uAd"));

    window.chooseMenu("Add object", "mesh.cone");
    CHECK(window.value("objects.cone") == "1");
    CHECK(window.value("material") == "white2");
}

TEST_CASE("slow frames lose no input, and are coarser only during a gesture", "[window]") {
    const ScratchFolder home;
    Driver window(home, screenShader(home, R"(
        uniform int presses = 2;     // [0, 20, key W E]
        uniform bool flag = false;
        uniform float seed = 0.5;    // [0, 1]
        void main() {
            vec2 sum = gl_FragCoord.xy * seed;
            for (int i = 0; i < 120; ++i) sum = sin(sum.yx * 1.1) + cos(sum * 0.7);
            result = vec4(float(presses) / 20.0, flag, sum.x, 1);
        })"));
    const Widget flag = window.widget("material.flag");
    window.hover(flag.at());
    window.xdotool({"click", "--repeat", "5", "--delay", "0", "1", "key", "--delay", "6", "w", "e",
                    "w", "e", "w"});
    CHECK(window.value("material.flag") == "1");
    CHECK(window.value("material.presses") == "3");

    window.hover(window.widget("material.seed").at());
    window.xdotool({"mousedown", "1"});
    // A machine that draws this quickly has no need to shrink it.
    for (int i = 0; i < 4; ++i) window.xdotool({"mousemove_relative", "6", "0"});
    const int divisor = std::stoi(window.value("picture"));
    CHECK((divisor > 1 || std::stod(window.value("milliseconds")) < 50));
    window.xdotool({"mouseup", "1"});
    CHECK(window.value("picture") == "1");
    CHECK(window.capture().size == window.widget("picture").size);
}

TEST_CASE("only a scene that moves keeps the window drawing", "[window]") {
    const ScratchFolder home;
    const auto frames = [](const Driver& window) { return std::stoi(window.value("frames")); };
    SECTION("a still one") {
        Driver window(home, plainScene(home));
        window.hover(window.widget("paint.level").at());
        window.waitUntil("sleep", [&] { return window.value("asleep") == "1"; });
        CHECK(window.has("paint.level.tooltip"));
    }
    SECTION("a moving one") {
        const Driver window(
            home, screenShader(home, "uniform float uTime; void main() { result = vec4(uTime); }"));
        const int before = frames(window);
        window.waitUntil("more frames", [&] { return frames(window) > before + 10; });
        CHECK(window.value("asleep") == "0");
    }
}
