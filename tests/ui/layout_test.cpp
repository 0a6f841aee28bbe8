#include "support/catch.hpp"
#include "ui/plain_scene.hpp"

using namespace dapple;
using namespace dapple::test;

TEST_CASE("panels resize, hide, and are remembered", "[window]") {
    const ScratchFolder home;
    int width = 0;
    {
        Driver window(home, plainScene(home));
        const Widget viewport = window.widget("viewport");
        const glm::ivec2 grip = window.widget("splitter.left").at();
        window.drag(grip, grip + glm::ivec2{60, 0});
        width = window.widget("viewport").size.x;
        CHECK(width == Approx(viewport.size.x - 60).margin(1));

        window.press("Tab");
        CHECK(window.widget("viewport").size == glm::ivec2{1280, 720});
        CHECK_FALSE(window.has("paint.level"));
        window.press("j Tab");
        CHECK(window.value("paint.level") == "0.375");
        window.press("ctrl+z");

        window.click("tab.Performance");
        CHECK_THAT(window.value("pass") + (window.has("pass@2") ? window.value("pass@2") : ""),
                   mentions("lift + halve"));
        window.press("ctrl+q");
        CHECK(window.waitForExit() == 0);
        CHECK(window.output().empty());
    }
    CHECK(fs::exists(home / ".config/dapple/layout.txt"));
    const Driver again(home, plainScene(home));
    CHECK(again.widget("viewport").size.x == width);
    CHECK(again.value("tab.Performance") == "1");
}

TEST_CASE("the layout follows the window's size and the display's scale", "[window]") {
    const ScratchFolder home;
    DriverOptions options = plainScene(home);
    options.screen = {1600, 900};
    Widget level;
    {
        Driver window(home, options);
        level = window.widget("paint.level");
        const glm::ivec2 before = window.widget("viewport").size;
        window.press("F11");
        window.waitUntil("full screen", [&] {
            return window.widget("viewport").size == before + glm::ivec2{320, 180};
        });
        window.press("F11");
        window.resize({1, 1});
        window.resize({1280, 720});
        window.waitUntil("the old size", [&] { return window.widget("viewport").size == before; });

        window.press("ctrl+equal");
        CHECK(window.widget("paint.level").size.y > level.size.y);
        window.press("ctrl+minus");
        const glm::ivec2 middle = window.widget("picture").at();
        const Image screen = window.screenshot();
        CHECK(screen.at(middle.x, screen.size.y - 1 - middle.y).r == Approx(0.3).margin(0.01));
    }
    options.screen = {2560, 1440};
    options.displayScale = 2;
    const Driver window(home, options);
    CHECK(window.widget("paint.level").size.x == Approx(2 * level.size.x).margin(3));
    CHECK(window.widget("paint.level").size.y == 2 * level.size.y);
}

TEST_CASE("the help sheet lists actions and shaders' keys, and examples open", "[window]") {
    const ScratchFolder home;
    Driver window(home, plainScene(home));
    window.press("F1");
    CHECK(window.value("help.Undo") == "Ctrl+Z");
    CHECK(window.value("help.Toggle comment") == "Ctrl+/");
    CHECK(window.value("help.level") == "H / J");
    window.press("space Escape");
    CHECK_FALSE(window.has("dialog"));
    CHECK(window.value("paint.invert") == "0");

    window.click("Examples");
    for (const auto& [name, widget] : window.widgets())
        if (name.starts_with("example.") && !name.ends_with("tooltip"))
            CHECK(widget.value == "pictured");
    window.click("example.wobble");
    CHECK(window.value("document") == "wobble");
    CHECK(window.value("surface") == "wobble");
}
