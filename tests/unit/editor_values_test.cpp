#include "editor/folder_listing.hpp"
#include "editor/layout.hpp"
#include "editor/parameter_keys.hpp"
#include "editor/playback.hpp"
#include "editor/resolution.hpp"
#include "editor/slider_scale.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

using namespace dapple;

TEST_CASE("a logarithmic slider is finer near zero, also when it starts there", "[slider]") {
    CHECK(SliderScale{{1, 100}, true}.valueAt(0.5) == Approx(10));
    const SliderScale fromZero{{0, 1}, true};
    CHECK(fromZero.valueAt(0) == 0);
    CHECK(fromZero.valueAt(0.5) < 0.1);
    CHECK(fromZero.positionOf(fromZero.valueAt(0.3)) == Approx(0.3));
    CHECK(SliderScale{{-4, 4}, true}.positionOf(0) == Approx(0.5));
    CHECK(SliderScale{{0, 0}, true}.valueAt(0.5) == 0);
}

TEST_CASE("numbers are shown and rounded briefly", "[slider]") {
    CHECK(shortNumber(0.1f, 4) == "0.1");
    CHECK(shortNumber(-12.3456, 4) == "-12.35");
    CHECK(shortNumber(12000, 2) == "12000");
    CHECK(shortNumber(0.00125, 4) == "0.00125");
    CHECK(roundedWithin(0.2499871, 0.004) == Approx(0.25));
}

TEST_CASE("a parameter's keys step it within its range", "[keys]") {
    Parameter haze{.name = "haze"};
    annotate(haze, "[0, 0.2, key H J]");
    CHECK(valueAfterKey(haze, {0.05f}, "H") == Numbers{0.055f});
    CHECK(valueAfterKey(haze, {0.002f}, "J") == Numbers{0});
    CHECK(valueAfterKey(haze, {0.2f}, "H") == Numbers{0.2f});
    CHECK_FALSE(valueAfterKey(haze, {0.1f}, "K"));

    Parameter wobble{.name = "wobble", .type = ParameterType::Bool};
    annotate(wobble, "[key space]");
    CHECK(valueAfterKey(wobble, {1}, "Space") == Numbers{0});
    CHECK(valueAfterKey(wobble, {0}, "Space") == Numbers{1});

    Parameter mode{.name = "mode", .type = ParameterType::Int};
    annotate(mode, "[dark | fog | blue, key M]");
    CHECK(valueAfterKey(mode, {1}, "M") == Numbers{2});
    CHECK(valueAfterKey(mode, {2}, "M") == Numbers{0});
}

TEST_CASE("playback follows the clock however it is cut into frames", "[playback]") {
    const auto timeAfter = [](Repeat repeat, int frames) {
        Playback playback{.speed = 2};
        for (int i = 0; i < frames; ++i)
            playback.advance(6.5 / frames, {.duration = 4, .repeat = repeat});
        return playback.time;
    };
    const int frames = GENERATE(1, 7, 390);
    CHECK(timeAfter(Repeat::Loop, frames) == Approx(1));
    CHECK(timeAfter(Repeat::PingPong, frames) == Approx(3));
    CHECK(timeAfter(Repeat::Once, frames) == 4);
}

TEST_CASE("the preview shrinks for slow gestures only", "[resolution]") {
    Resolution resolution;
    resolution.record(1, 0.4);
    CHECK(resolution.divisor(true) == 1);
    resolution.record(1, 0.4);
    CHECK(resolution.divisor(true) == 3);
    CHECK(resolution.divisor(false) == 1);
    resolution.record(3, 0.4 / 9);
    CHECK(resolution.divisor(true) == 3);
    resolution.record(3, 0.001);
    CHECK(resolution.divisor(true) == 1);
}

TEST_CASE("a layout survives its file, and a damaged file gives the defaults", "[layout]") {
    Layout layout{.windowSize = {1500, 900}, .zoom = 1.2f};
    layout[Place::Bottom] = {321.5f, true, "Performance"};
    CHECK(parseLayout(printLayout(layout)) == layout);
    CHECK(parseLayout("zoom, nan\nwindow, 1, -5\nleft, 1e30, open, \n\xFF,,,\nright") == Layout{});
}

TEST_CASE("the file browser lists and resolves names as people expect", "[browser]") {
    const test::ScratchFolder folder;
    for (const char* name : {"b.PNG", "A.png", "notes.txt", ".hidden.png", "z/inner.png"})
        folder.write(name, "");
    const std::vector<std::string> pngs{".png"};
    CHECK(listFolder(folder.path(), pngs) ==
          std::vector<FolderEntry>{{"z", true}, {"A.png"}, {"b.PNG"}});
    CHECK_THROWS_WITH(listFolder(folder / "gone", pngs), mentions("gone"));

    CHECK(typedPath(" \"my shot.png\" ", "/data/a", "/home/me") == "/data/a/my shot.png");
    CHECK(typedPath("~/x", "/a", "/home/me") == "/home/me/x");
    CHECK(typedPath("../", "/a/b", "/home/me") == "/a");
    CHECK(withExtension("v1.2", pngs) == "v1.2.png");
    CHECK(withExtension("shot.PNG", pngs) == "shot.PNG");
}
