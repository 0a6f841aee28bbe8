#include "scene/scene_file.hpp"
#include "support/catch.hpp"
#include "ui/plain_scene.hpp"

using namespace dapple;
using namespace dapple::test;

namespace {

/// What plainScene shows at this `level`.
glm::vec3 plainColor(float level) { return (glm::vec3{1, 0.5f, 0} * level + 0.2f) / 2.0f; }

/// The pixel column of a time, while the duration is 10 s.
int columnOf(const Driver& window, float seconds) {
    return window.widget("timeline.played").at({seconds / 10, 0}).x;
}

glm::ivec2 keySpot(const Driver& window, const std::string& time) {
    return window.widget("timeline.key.paint.level:" + time).at();
}

Scene savedScene(Driver& window, const Path& file) {
    window.press("ctrl+s");
    FileReader files;
    return loadScene(file, files);
}

Keys savedLevelKeys(Driver& window, const ScratchFolder& home) {
    return std::get<Keys>(savedScene(window, home / "plain.dapple").materials[0].settings["level"]);
}

}  // namespace

TEST_CASE("a slider is keyed, a key dragged, and the saved scene plays the same", "[timeline]") {
    const ScratchFolder home;
    std::vector<Image> frames;
    {
        Driver window(home, plainScene(home));
        window.click("paint.level.key");
        window.enter("timeline.fps", "4");
        window.click(glm::ivec2{columnOf(window, 2), window.widget("timeline.ruler").at().y});
        CHECK(window.value("timeline.time") == "2");
        CHECK(window.value("paint.level.key") == "keyed");
        const Widget level = window.widget("paint.level");
        window.drag(level.at(), level.at({2, 0.5f}));
        CHECK(window.value("paint.level.key") == "key");

        const glm::ivec2 key = keySpot(window, "2");
        window.drag(key, {columnOf(window, 4), key.y});
        CHECK(window.has("timeline.key.paint.level:4"));
        CHECK(window.value("paint.level") == "0.7");

        window.press("p");
        window.waitUntil("playing", [&] { return window.value("paint.level") != "0.7"; });
        window.press("p");
        CHECK(savedLevelKeys(window, home) == Keys{{0, {0.4f}}, {4, {1}}});
        for (const char* time : {"1", "2"}) {
            window.enter("timeline.time", time);
            frames.push_back(window.capture());
        }
        window.press("ctrl+q");
        CHECK(window.waitForExit() == 0);
    }
    // Between two keys the spline is 3u^2 - 2u^3.
    CHECK(middleIs(frames[0], plainColor(0.4f + 0.6f * 0.15625f)));
    CHECK(middleIs(frames[1], plainColor(0.7f)));

    Driver window(home, {.arguments = {"plain.dapple"}});
    window.press("p Home period period period period");
    CHECK(window.capture() == frames[0]);
    window.enter("timeline.time", "2");
    CHECK(window.capture() == frames[1]);
}

TEST_CASE("keys are boxed, copied, typed in, reshaped and deleted", "[timeline]") {
    const ScratchFolder home;
    DriverOptions options = plainScene(home);
    options.arguments.insert(options.arguments.end(), {"--key", "level=0:0,1:0.5,2:1"});
    Driver window(home, options);
    window.click("tab.Timeline");
    window.drag(keySpot(window, "2") + glm::ivec2{20, 30},
                keySpot(window, "1") - glm::ivec2{15, 5});
    CHECK(window.value("timeline.keys.count") == "2");
    window.press("ctrl+c");
    window.enter("timeline.time", "5");
    window.press("ctrl+v");
    window.click("timeline.keys.curve");
    window.click("timeline.keys.curve.step");

    window.click(keySpot(window, "6"));
    window.enter("timeline.keys.time", "7.25");
    window.enter("timeline.keys.value", "0.75");
    window.click(keySpot(window, "1"));
    window.hover(keySpot(window, "2"));
    window.xdotool({"keydown", "shift", "mousedown", "1", "mouseup", "1", "keyup", "shift"});
    window.press("Delete Delete");
    CHECK(savedLevelKeys(window, home) ==
          Keys{{0, {0}}, {5, {0.5f}, Curve::Step}, {7.25, {0.75f}, Curve::Step}});
    CHECK(window.has("paint.level"));

    window.click("timeline.Curves");
    const glm::ivec2 middle = keySpot(window, "5");
    window.drag(middle, {middle.x, keySpot(window, "7.25").y});
    CHECK(std::stod(window.value("paint.level")) == Approx(0.75).margin(0.02));
    window.press("ctrl+z");
    CHECK(window.value("paint.level") == "0.5");
    window.click(glm::ivec2{columnOf(window, 3), keySpot(window, "0").y}, 3);
    window.click("timeline.Add a key here");
    CHECK(std::stod(window.value("timeline.keys.time")) == Approx(3).margin(0.05));
    CHECK(std::stod(window.value("timeline.keys.value")) == Approx(0).margin(0.02));
}

TEST_CASE("an expression shows its errors in place, and K and T hold tracks", "[timeline]") {
    const ScratchFolder home;
    Driver window(home, plainScene(home));
    window.click("tab.Timeline");
    window.click("paint.level.label", 3);
    window.click("paint.level.Follow an expression");
    window.type("t/1O");
    CHECK_THAT(window.value("paint.level.expression.error"), mentions("t/1O"));
    window.press("BackSpace 0 Return");
    CHECK_FALSE(window.has("paint.level.expression.error"));

    window.enter("timeline.time", "4");
    window.press("shift+a");
    window.enter("lift.by", "0.4");
    window.enter("timeline.time", "2");
    CHECK(window.value("paint.level") == "0.2");
    CHECK(window.value("lift.by") == "0.3");
    window.press("k");
    window.enter("timeline.time", "5");
    window.press("t");
    window.enter("timeline.time", "9");
    CHECK(middleIs(window.capture(), {0.4f, 0.275f, 0.15f}));
    const Timeline saved = savedScene(window, home / "plain.dapple").timeline;
    CHECK(saved.keysHeldAt == 2);
    CHECK(saved.formulasHeldAt == 5);

    window.click("surface");
    window.type("ellipse\r");
    const std::string centre = window.value("paint.uSc");
    window.waitUntil("the ellipse to move", [&] { return window.value("paint.uSc") != centre; });
}

TEST_CASE("orbiting a keyed camera keys it at the playhead", "[timeline]") {
    const ScratchFolder home;
    Driver window(home, plainScene(home));
    window.press("shift+k");
    window.enter("timeline.time", "3");
    const Widget viewport = window.widget("viewport");
    window.drag(viewport.at(), viewport.at({0.6f, 0.5f}));
    window.notice("Camera keyed at 3 s");
    Settings camera = savedScene(window, home / "plain.dapple").views[0].camera;
    const Keys& eye = std::get<Keys>(camera["eye"]);
    REQUIRE(eye.size() == 2);
    CHECK(eye[0] == Key{0, {0, 0, 3}});
    CHECK(eye[1].time == 3);
    CHECK(eye[1].value[0] < -0.5f);
    CHECK(std::get<Keys>(camera["target"]).size() == 2);
}
