#include "support/catch.hpp"
#include "ui/live_window.hpp"

namespace dapple::test {
namespace {

std::string withWindowsLineEnds(std::string text) {
    for (std::size_t at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 2))
        text.insert(at, "\r");
    return text;
}

void findAndReplace(Driver& window, const std::string& wanted, const std::string& typed) {
    window.press("ctrl+f");
    window.type(wanted);
    window.press("Escape");
    window.type(typed);
}

TEST_CASE("typed text is compiled, saved, and never lost unasked", "[live]") {
    const ScratchFolder home;
    const Path file = home.write("a.frag", withWindowsLineEnds(paintingShader({11, 22, 33})));
    LiveWindow window(home, {.arguments = {"a.frag", "--mesh", "screen"}});
    window.press("F2");
    findAndReplace(window, "22", "oops");
    CHECK_THAT(window.value("editor.problem"), mentions("a.frag:4: error:"));
    window.awaitPixel("11 22 33");
    window.press("ctrl+BackSpace 4 4");
    window.awaitValue("pixel", "11 44 33");
    CHECK(window.value("editor.a.frag") == "unsaved");
    window.press("ctrl+s");
    CHECK(readFile(file) == withWindowsLineEnds(paintingShader({11, 44, 33})));

    window.press("ctrl+z");
    writeFile(file, paintingShader({1, 1, 1}));
    window.widget("editor.Keep mine");
    window.press("ctrl+s");
    window.click("Cancel");
    CHECK(readFile(file) == paintingShader({1, 1, 1}));
    window.click("editor.Load theirs");
    window.awaitPixel("1 1 1");

    window.click("editor.code");
    window.press("ctrl+End");
    window.type("// kept");
    window.press("ctrl+q");
    window.click("Cancel");
    window.press("ctrl+q");
    window.click("Save");
    CHECK(window.waitForExit() == 0);
    CHECK(readFile(file) == paintingShader({1, 1, 1}) + "// kept");
}

TEST_CASE("a built-in is saved as a copy, and new shaders work at once", "[live]") {
    const ScratchFolder home;
    const Path mine = home / ".local/share/dapple/shaders";
    const Path bundled = sourceFolder() / "shaders/surface/unlit.frag";
    const std::string original = readFile(bundled);
    const Path editor = home.write("my editor", "#!/bin/sh\necho \"$1\" > opened.txt\n");
    fs::permissions(editor, fs::perms::owner_all);
    LiveWindow window(home, {.arguments = {"--surface", "unlit"},
                             .environment = {{"DAPPLE_EDITOR", editor.string()}}});
    window.press("F2 ctrl+End");
    window.type("// mine");
    window.press("ctrl+s");
    CHECK(window.value("editor.unlit-copy.frag") == "saved");
    CHECK(readFile(mine / "unlit-copy.frag") == original + "// mine");
    CHECK(readFile(bundled) == original);

    window.chooseMenu("File", "New surface…");
    window.press("Return");
    CHECK(window.value("material.uStripes") == "8");
    window.chooseMenu("File", "New effect…");
    window.press("Return");
    CHECK(window.value("my-effect.levels") == "5");
    CHECK(window.value("problems") == "0");

    window.chooseMenu("File", "Open in my editor");
    window.waitUntil("the editor to run", [&] {
        return attempt([&] { return readFile(home / "opened.txt"); }).value ==
               (mine / "my-effect.glsl").string() + "\n";
    });
}

TEST_CASE("an endless loop is refused, and the text and the picture stay", "[live]") {
    // On the sphere, the depth of one trial draw could hide the next.
    const std::string mesh = GENERATE("screen", "sphere");
    const ScratchFolder home;
    home.write("a.frag", paintingShader({11, 22, 33}));
    LiveWindow window(home, {.arguments = {"a.frag", "--mesh", mesh}});
    window.awaitPixel("11 22 33");
    window.press("F2 Down Down Down End");
    window.type(" while (paint.x < 99.0) paint = sin(paint + gl_FragCoord.xyz);");
    window.widget("viewport.Run anyway");
    CHECK_THAT(window.value("viewport.problem"), mentions("a.frag") && mentions("loop"));
    window.awaitPixel("11 22 33");
    CHECK(window.value("editor.a.frag") == "unsaved");
}

TEST_CASE("the mouse selects, and the clipboard carries lines", "[live]") {
    const ScratchFolder home;
    const Path file = home.write("a.frag", "// one two\n" + paintingShader({1, 2, 3}));
    LiveWindow window(home, {.arguments = {"a.frag"}});
    window.press("F2");
    const glm::ivec2 firstLine = window.widget("editor.code").corner + glm::ivec2{0, 15};
    window.drag(firstLine + glm::ivec2{300, 0}, firstLine + glm::ivec2{30, 0});
    window.press("ctrl+x ctrl+End ctrl+v Return ctrl+v ctrl+slash ctrl+s");
    CHECK(readFile(file) == "\n" + paintingShader({1, 2, 3}) + "// one two\none two");
}

}  // namespace
}  // namespace dapple::test
