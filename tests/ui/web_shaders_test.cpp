#include "support/catch.hpp"
#include "ui/driver.hpp"

namespace dapple::test {
namespace {

TEST_CASE("a shader is pasted, and an added folder is remembered", "[web]") {
    const ScratchFolder home;
    const std::string code =
        "void mainImage(out vec4 c, vec2 p) { c = vec4(51, 102, 0, 0) / 255.; }";
    home.write("a.glsl", code);
    home.write("isf/Deep Blue.fs", R"(/*{"INPUTS": [{"NAME": "inputImage", "TYPE": "image"}]}*/
void main() { gl_FragColor = IMG_THIS_PIXEL(inputImage) + vec4(0, 0, 1, 0); })");
    {
        Driver window(home, {.arguments = {"a.glsl"}});
        window.press("F2");
        window.click("editor.code");
        window.press("ctrl+a ctrl+c F2");
        window.chooseMenu("File", "Paste shader");
        window.click("As effect");
        const std::string notice = window.notice("Kept as ");
        CHECK(readFile(notice.substr(notice.find('/'))) == code);
        window.chooseMenu("File", "Add a folder of shaders…");
        window.enter("file.name", (home / "isf").string());
        window.notice("New effects: 1");
        window.press("ctrl+z ctrl+shift+v");
        window.click("Alone");
        window.notice("pasted-2.glsl");
        CHECK(window.value("surface") == "pasted-2");
        CHECK(window.value("mesh") == "screen");
        window.press("ctrl+q");
        CHECK(window.waitForExit() == 0);
    }
    Driver window(home, {.arguments = {"a.glsl"}});
    window.click("Add effect");
    window.type("deep");
    window.press("Return");
    window.widget("stack.Deep Blue");
    CHECK((glm::round(window.capture().at(0, 0) * 255.0f) == glm::vec4{51, 102, 255, 255}));
}

}  // namespace
}  // namespace dapple::test
