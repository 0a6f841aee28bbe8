// What the window does with scenes that it cannot draw in one frame.
#include "support/catch.hpp"
#include "ui/live_window.hpp"

namespace dapple::test {
namespace {

TEST_CASE("a shader that was refused as too slow can be run anyway", "[live]") {
    const ScratchFolder home;
    home.write("slow.frag", slowShader(60000));
    LiveWindow window(home, {.arguments = {"slow.frag", "--mesh", "screen"}});
    window.widget("viewport.Run anyway");
    window.enter("material.rounds", "0");
    CHECK(window.value("problems") == "1");
    window.click("viewport.Run anyway");
    window.awaitPixel("51 102 153");
    CHECK(window.value("problems") == "0");
}

TEST_CASE("the clock waits for feedback to catch up", "[live]") {
    const ScratchFolder home;
    home.write("trail.fs", R"(/*{"PASSES": [{"TARGET": "past", "PERSISTENT": true}]}*/
void main() { gl_FragColor = fract(IMG_THIS_PIXEL(past) + 0.01); })");
    // So late a time takes hours to replay, and a clock that ran would loop back to below 10.
    Driver window(home, {.arguments = {"trail.fs", "--time", "9000"}, .settles = false});
    window.widget("progress");
    window.xdotool(clickCommand(window.widget("tab.Timeline").at(), 1), Driver::Until::Taken);
    const int first = std::stoi(window.value("frames"));
    window.waitUntil("more frames", [&] { return std::stoi(window.value("frames")) > first + 8; });
    CHECK(window.value("timeline.time") == "9000");
    CHECK(window.value("timeline.Play") == "1");
}

TEST_CASE("the window works while a large still is drawn, and can cancel it", "[capture]") {
    const ScratchFolder home;
    // Only a picture that is wider than the viewport is slow.
    home.write("wide.frag", R"(#version 330 core
uniform float red = 0.2;
out vec4 result;
void main() {
    float x = gl_FragCoord.x;
    for (int i = 0; i < (gl_FragCoord.x > 1500.0 ? 60000 : 0); ++i) x = sin(x) + exp(fract(x));
    result = vec4(gl_FragCoord.x > 1500.0 ? x : red, 0.4, 0.6, 1);
}
)");
    LiveWindow window(home,
                      {.arguments = {"wide.frag", "--mesh", "screen", "--size", "2400x1200"}});
    window.awaitPixel("51 102 153");
    window.press("F12");
    window.awaitValue("capturing", "drawing");
    window.enter("material.red", "0.8");
    window.awaitPixel("204 102 153");
    window.press("ctrl+q");
    window.click("Keep capturing");
    window.click("Cancel the capture");
    window.notice("cancelled");
    CHECK_FALSE(window.has("capturing"));
    CHECK_FALSE(fs::exists(home / "wide-001.png"));
}

}  // namespace
}  // namespace dapple::test
