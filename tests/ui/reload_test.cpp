#include "assets/image_file.hpp"
#include "support/catch.hpp"
#include "support/saving.hpp"
#include "ui/live_window.hpp"
#include "ui/plain_scene.hpp"

namespace dapple::test {
namespace {

void replaceInFile(const Path& file, const std::string& before, const std::string& after) {
    std::string text = readFile(file);
    REQUIRE_THAT(text, mentions(before));
    writeFile(file, text.replace(text.find(before), before.size(), after));
}

TEST_CASE("every way of saving reaches the picture", "[live]") {
    const ScratchFolder home;
    const Path file = home.write("work/a.frag", paintingShader({1, 2, 3}));
    LiveWindow window(home, {.arguments = {"work/a.frag", "--mesh", "screen"}});
    window.awaitPixel("1 2 3");
    int red = 10;
    for (const WayOfSaving& way : waysOfSaving()) {
        CAPTURE(way.name);
        way.save(file, paintingShader({++red, 2, 3}));
        window.awaitValue("pixel", fmt::format("{} 2 3", red));
    }
    fs::remove(file);
    window.awaitValue("problems", "1");
    CHECK(window.value("pixel") == fmt::format("{} 2 3", red));
    writeFile(file, paintingShader({1, 2, 3}));
    window.awaitValue("pixel", "1 2 3");
    window.awaitValue("problems", "0");
}

TEST_CASE("a break in an include keeps the picture and leads to its line", "[live]") {
    const ScratchFolder home;
    home.write("outer.glsl", "// outer\n#include \"lib/inner.glsl\"\n");
    const Path inner = home.write("lib/inner.glsl", "// inner\nconst float red = 40.0;\n");
    home.write("a.frag",
               "#version 330 core\n#include \"outer.glsl\"\nout vec4 result;\n"
               "void main() { result = vec4(red / 255.0, 0, 0, 1); }\n");
    LiveWindow window(home, {.arguments = {"a.frag", "--mesh", "screen"}});
    window.awaitPixel("40 0 0");

    replaceInFile(inner, "40.0", "forty");
    CHECK_THAT(window.value("viewport.problem"),
               mentions("inner.glsl:2: error:") && mentions("forty"));
    CHECK(window.value("pixel") == "40 0 0");
    window.click("tab.Problems");
    window.click("problem");
    CHECK(window.value("editor.inner.glsl") == "saved");
    CHECK(window.value("editor.cursor") == "2:24");  // After the selected name.

    replaceInFile(inner, "forty", "50.0");
    window.awaitPixel("50 0 0");
    window.awaitValue("problems", "0");
}

TEST_CASE("a reload keeps the user's values and takes new defaults", "[live]") {
    const ScratchFolder home;
    const DriverOptions options = plainScene(home);
    LiveWindow window(home, options);
    window.enter("paint.level", "0.8");
    replaceInFile(home / "flat.frag", "level = 0.4;", "level = 0.1; uniform float extra = 3.0;");
    replaceInFile(home / "lift.glsl", "0.2", "0.0");
    window.awaitValue("paint.extra", "3");
    window.awaitPixel("102 51 0");
    CHECK(window.value("paint.level") == "0.8");

    replaceInFile(home / "plain.dapple", R"(, {"effect": "halve.glsl"})", "");
    window.awaitValue("pixel", "204 102 0");
    CHECK_THAT(window.notice("Reloaded"), mentions("kept your unsaved changes"));
    replaceInFile(home / "plain.dapple", "]}", "");
    CHECK_THAT(window.value("viewport.problem"), mentions("plain.dapple:"));
    CHECK(window.value("stack") == "lift");
}

TEST_CASE("a glman scene follows its file and its shaders' uniforms", "[live][glib]") {
    const ScratchFolder home;
    const Path shader = home.write(
        "a.frag", "uniform float uRed;\nvoid main() { gl_FragColor = vec4(uRed, 0, 0, 1); }\n");
    const Path scene =
        home.write("a.glib", "Fragment a.frag\nProgram P uRed <0 .2 1> uBlue 1\nQuadXY 0 9\n");
    LiveWindow window(home, {.arguments = {"a.glib"}});
    window.awaitPixel("51 0 0");
    replaceInFile(scene, ".2", ".4");
    window.awaitValue("pixel", "102 0 0");
    writeFile(
        shader,
        "uniform float uRed, uBlue;\nvoid main() { gl_FragColor = vec4(uRed, 0, uBlue, 1); }");
    window.awaitValue("pixel", "102 0 255");
}

TEST_CASE("Shadertoy and ISF files are reloaded, inputs and all", "[live][web]") {
    const ScratchFolder home;
    const Path toy = home.write(
        "toy.glsl", "void mainImage(out vec4 c, vec2 p) { c = vec4(51, 0, 0, 255) / 255.; }");
    const Path isf = home.write("add.fs", R"(/*{"INPUTS": [{"NAME": "inputImage", "TYPE": "image"},
    {"NAME": "green", "TYPE": "float", "DEFAULT": 0.4}]}*/
void main() { gl_FragColor = IMG_THIS_PIXEL(inputImage) + vec4(0, green, 0, 0); })");
    LiveWindow window(home, {.arguments = {"toy.glsl", "--effect", "add.fs"}});
    window.awaitPixel("51 102 0");
    replaceInFile(toy, "51", "52");
    window.awaitValue("pixel", "52 102 0");
    replaceInFile(isf, "0.4}", R"(0.8}, {"NAME": "spare", "TYPE": "bool"})");
    window.awaitValue("pixel", "52 204 0");
    window.widget("add.spare");
    replaceInFile(isf, "]}", "");
    CHECK_THAT(window.value("viewport.problem"), mentions("add.fs:"));
    CHECK(window.value("pixel") == "52 204 0");
}

TEST_CASE("textures, meshes and new shaders are picked up", "[live]") {
    const ScratchFolder home;
    const auto writePaper = [&](glm::vec4 color) {
        Image paper = Image::blank({1, 1});
        paper.set(0, 0, color);
        home.write("paper.png", encodePng(paper));
    };
    writePaper({1, 0, 0, 1});
    home.write("sheet.obj", "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nf 1 2 3\n");
    home.write("a.frag",
               "#version 330 core\nuniform sampler2D paper; // [paper.png]\nout vec4 result;\n"
               "void main() { result = texture(paper, vec2(0.5)); }\n");
    LiveWindow window(home, {.arguments = {"a.frag", "sheet.obj", "--set", "background=0,0,0"}});
    window.awaitPixel("255 0 0", {0.6f, 0.6f});
    writePaper({0, 1, 0, 1});
    window.awaitValue("pixel", "0 255 0");
    replaceInFile(home / "sheet.obj", "f 1 2 3", "f 1 3 4");
    window.awaitValue("pixel", "0 0 0");

    window.click("Add effect");
    window.type("zz");
    home.write(".local/share/dapple/shaders/zz-new.glsl",
               "vec4 color(vec4 pixel) { return vec4(1); }\n");
    window.click("pick.zz-new");
    window.awaitPixel("255 255 255");
}

}  // namespace
}  // namespace dapple::test
