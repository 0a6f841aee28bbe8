#include "support/catch.hpp"
#include "ui/live_window.hpp"
#include "ui/plain_scene.hpp"

namespace dapple::test {
namespace {

TEST_CASE("a probe shows exact floats, and stays on its line", "[live]") {
    const ScratchFolder home;
    home.write("a.frag", paintingShader({-7, 300, 0}));
    LiveWindow window(home, {.arguments = {"a.frag", "--mesh", "screen"}});
    window.press("F2 Down Down Down Home ctrl+Right Right ctrl+p");
    window.awaitPixel("-7 300 0");
    CHECK(window.value("shown") == "paint: black is -7, white 300");
    CHECK(window.has("magnifier"));

    window.press("Home Return Return Up Up");
    window.type("// Two more lines");
    window.press("ctrl+s");
    window.enter("editor.probe", "paint.x / 8.0");
    window.awaitPixel("-0.875");
    window.enter("editor.probe", "nothing");
    CHECK_THAT(window.value("shown"), mentions("nothing") && mentions("Cannot show"));
    window.click("shown.Close");
    window.awaitPixel("0 255 0");
}

TEST_CASE("stages, the wipe and NaN are shown in the viewport", "[live]") {
    const ScratchFolder home;
    const DriverOptions options = plainScene(home);
    LiveWindow window(home, options);
    window.awaitValue("stack.lift.thumbnail", "ready");
    const glm::ivec2 thumbnail = window.widget("stack.lift.thumbnail").at();
    const Image screen = window.screenshot();
    CHECK(screen.at(thumbnail.x, screen.size.y - 1 - thumbnail.y).r == Approx(0.6).margin(0.01));

    window.click(thumbnail);
    window.awaitPixel("153 102 51");
    CHECK(window.value("shown") == "After lift");
    window.press("alt+b");
    window.awaitPixel("102 51 0", {0.25f, 0.5f});
    window.awaitPixel("153 102 51", {0.75f, 0.5f});
    window.press("alt+b");
    window.click("shown.Close");

    window.press("alt+i");
    window.awaitValue("nan", "No NaN or infinity");
    home.write("lift.glsl", "vec4 color(vec4 pixel) { return vec4(sqrt(-pixel.r), 0, 0, 1); }\n");
    window.awaitValue("nan", "NaN or infinity, first made by lift");
    window.awaitPixel("nan 0 0 1");
    CHECK(middleIs(window.screenshot(), {1, 0, 1}));
}

}  // namespace
}  // namespace dapple::test
