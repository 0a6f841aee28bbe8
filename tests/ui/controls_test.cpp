#include "assets/image_file.hpp"
#include "support/catch.hpp"
#include "ui/plain_scene.hpp"

using namespace dapple;
using namespace dapple::test;

TEST_CASE("a slider, the stack, a shader's keys and F12 give the right pictures", "[window]") {
    const ScratchFolder home;
    const Path older = home.write("plain-001.png", "someone's earlier file");
    Driver window(home, plainScene(home));

    const Image first = window.capture();
    CHECK(first.size == window.widget("picture").size);
    CHECK(middleIs(first, {0.3f, 0.2f, 0.1f}));
    CHECK(first.at(0, 0) == first.at(first.size.x - 1, first.size.y - 1));
    CHECK_THAT(window.notice("Saved"), mentions((home / "plain-002.png").string()));
    CHECK(readFile(older) == "someone's earlier file");

    const Widget by = window.widget("lift.by");
    window.drag(by.at(), by.at({-1, 0.5f}));
    CHECK(window.value("lift.by") == "0");
    window.press("ctrl+z");
    CHECK(window.value("lift.by") == "0.2");

    const Widget level = window.widget("paint.level");
    window.drag(level.at(), level.at({2, 0.5f}));
    CHECK(middleIs(window.capture(), {0.5f, 0.35f, 0.1f}));

    window.drag(window.widget("stack.halve").at(), window.widget("stack.lift").at());
    CHECK(window.value("stack") == "halve lift");
    CHECK(middleIs(window.capture(), {0.7f, 0.45f, 0.2f}));

    window.press("j j j j j j j j space");
    CHECK(window.value("paint.level") == "0.8");
    CHECK(middleIs(window.capture(), {0.3f, 0.5f, 0.7f}));

    window.click("stack.halve.on");
    CHECK(middleIs(window.capture(), {0.4f, 0.8f, 1}));

    const Image screen = window.screenshot();
    const glm::ivec2 middle = window.widget("picture").at();
    CHECK(screen.at(middle.x, screen.size.y - 1 - middle.y).g == Approx(0.8).margin(0.01));
}

TEST_CASE("numbers are typed, refused when not finite, and reset", "[window]") {
    const ScratchFolder home;
    Driver window(home, plainScene(home));

    window.enter("paint.level", "1.75");
    CHECK(window.value("paint.level") == "1.75");
    for (const char* refused : {"nan", "inf", "1e99", "h j"}) {
        window.enter("paint.level", refused);
        CHECK(window.value("paint.level") == "1.75");
    }
    CHECK(window.value("paint.invert") == "0");

    window.click("paint.level");
    window.type("0.1");
    window.press("Escape");
    CHECK(window.value("paint.level") == "1.75");

    window.hover(window.widget("paint.level.label").at());
    CHECK_THAT(window.value("paint.level.tooltip"), mentions("100% of ## the light"));
    window.click("paint.level.Reset");
    CHECK(window.value("paint.level") == "0.4");
}

TEST_CASE("lists, colours and textures change the picture", "[window]") {
    const ScratchFolder home;
    Image grey = Image::blank({1, 1});
    grey.set(0, 0, {0.5f, 0.5f, 0.5f, 1});
    home.write("my pictures/50% ## grey.png", encodePng(grey));
    home.write("broken.png", "not a picture");
    Driver window(home, plainScene(home));

    window.click("paint.tint");
    window.enter("paint.tint.hex", "#00ff00");
    window.press("Escape");
    CHECK(middleIs(window.capture(), {0.1f, 0.3f, 0.1f}));

    window.click("paint.channel");
    window.click("paint.channel.green");
    CHECK(middleIs(window.capture(), glm::vec3{0.3f}));

    window.click("paint.paper");
    window.click("paint.paper.From a file…");
    window.type("missing.png\r");
    CHECK_THAT(window.value("file.message"), mentions("missing.png"));
    window.enter("file.name", "broken.png");
    window.notice("broken.png");
    CHECK(window.value("paint.paper") == "none");

    window.click("paint.paper");
    window.click("paint.paper.From a file…");
    window.click("file.my pictures");
    window.click("file.50% ## grey.png");
    window.click("file.Open");
    CHECK(window.value("paint.paper") == "50% ## grey.png");
    CHECK(middleIs(window.capture(), glm::vec3{0.2f}));
}

TEST_CASE("effects are added by search, and effects and objects are duplicated", "[window]") {
    const ScratchFolder home;
    Driver window(home, plainScene(home));

    window.click("Add effect");
    window.type("h j");
    CHECK(window.value("paint.level") == "0.4");
    CHECK(window.value("paint.invert") == "0");
    window.press("ctrl+a");
    window.type("GREYS\r");
    CHECK(window.value("stack") == "lift halve greyscale");
    CHECK(middleIs(window.capture(), glm::vec3{0.21f * 0.3f + 0.72f * 0.2f + 0.07f * 0.1f}));

    window.chooseMenu("stack.lift.More", "stack.lift.Duplicate");
    CHECK(window.value("stack") == "lift lift#2 halve greyscale");
    window.chooseMenu("stack.greyscale.More", "stack.greyscale.Remove");
    CHECK(middleIs(window.capture(), {0.4f, 0.3f, 0.2f}));

    window.press("ctrl+z ctrl+z ctrl+z");
    CHECK(window.value("stack") == "lift halve");
    CHECK(window.value("document") == "plain");
    window.press("ctrl+shift+z");
    CHECK(window.value("stack") == "lift halve greyscale");

    window.chooseMenu("Edit", "Duplicate object");
    CHECK(window.value("objects") == "2");
    CHECK(window.has("objects.sheet2"));
}
