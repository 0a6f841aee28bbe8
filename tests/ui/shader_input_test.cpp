#include "support/catch.hpp"
#include "ui/driver.hpp"

using namespace dapple;
using namespace dapple::test;

TEST_CASE("a shader that reads the mouse gets it in place of the camera", "[window]") {
    const ScratchFolder home;
    home.write("mouse.glsl", R"(void mainImage(out vec4 result, in vec2 pixel) {
        result = vec4(iMouse.xy / 255.0, -iMouse.z / 255.0, 1);
    })");
    Driver window(home, {.arguments = {"mouse.glsl"}});
    const Widget picture = window.widget("picture");
    const auto fromBottomLeft = [&](int x, int y) {
        return picture.corner + glm::ivec2{x, picture.size.y - 1 - y};
    };
    window.drag(fromBottomLeft(30, 200), fromBottomLeft(120, 60));
    const Image image = window.capture();
    CHECK(glm::round(image.at(0, 0) * 255.0f) == glm::vec4{120, 60, 30, 255});
    CHECK(window.value("document") == "mouse");
}

TEST_CASE("a shader sees which keys are held and toggled, and today's date", "[window]") {
    const ScratchFolder home;
    home.write("keys.json", R"json({"Shader": {"info": {"name": "keys"}, "renderpass": [{
        "type": "image", "name": "Image", "outputs": [],
        "inputs": [{"channel": 0, "ctype": "keyboard", "id": 33, "sampler": {}}],
        "code": "float a(int row) { return texelFetch(iChannel0, ivec2(65, row), 0).x; }\nvoid mainImage(out vec4 c, vec2 p) { c = vec4(a(0), a(2), iDate.x > 2020., 1); }"
    }]}})json");
    Driver window(home, {.arguments = {"keys.json"}});
    const auto shown = [&] { return window.screenshot().at(640, 360); };
    CHECK(shown() == glm::vec4{0, 0, 1, 1});
    window.xdotool({"keydown", "a"});
    CHECK(shown() == glm::vec4{1, 1, 1, 1});
    window.xdotool({"keyup", "a"});
    CHECK(shown() == glm::vec4{0, 1, 1, 1});
}
