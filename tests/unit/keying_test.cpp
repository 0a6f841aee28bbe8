#include "editor/keying.hpp"

#include "editor/axis.hpp"
#include "editor/playback.hpp"
#include "scene/properties.hpp"
#include "support/catch.hpp"

using namespace dapple;

namespace {

Values cameraAt(const Settings& camera, double time) {
    Problems problems;
    return valuesAt(cameraParameters(), camera, {time, time}, problems);
}

}  // namespace

TEST_CASE("changing an animated value keeps its animation", "[keying]") {
    Settings settings{{"keyed", Keys{{0, {1}, Curve::Step}}}, {"formula", Formula{{"t"}}}};
    CHECK(assignValue(settings, {.name = "keyed"}, Numbers{2}, 0, false));
    CHECK(assignValue(settings, {.name = "keyed"}, Numbers{3}, 0.3333, false));
    CHECK(assignValue(settings, {.name = "keyed"}, Numbers{4}, 1.0 / 3, false));
    CHECK(std::get<Keys>(settings["keyed"]) ==
          Keys{{0, {2}, Curve::Step}, {0.3333, {4}, Curve::Step}});
    CHECK_FALSE(assignValue(settings, {.name = "formula"}, Numbers{2}, 0, true));
    CHECK(std::get<Formula>(settings["formula"]) == Formula{{"t"}});
}

TEST_CASE("auto-key starts a track from the value that was there", "[keying]") {
    const Parameter level{.name = "level", .initial = Numbers{0.25f}};
    Settings settings;
    CHECK(assignValue(settings, level, Numbers{1}, 2, true));
    CHECK(std::get<Keys>(settings["level"]) == Keys{{0, {0.25f}}, {2, {1}}});
}

TEST_CASE("a value keeps its look as it turns into an expression, keys or a number", "[keying]") {
    const Parameter pair{.name = "pair", .initial = Numbers{0, 0}};
    Settings settings{{"pair", Keys{{0, {0, 2}, Curve::Linear}, {2, {1, 4}}}}};
    makeFormula(settings, pair, {1, 1});
    CHECK(std::get<Formula>(settings["pair"]) == Formula{{"0.5", "3"}});
    settings["pair"] = Formula{{"2*t"}};
    addKey(settings, pair, {3, 3});
    CHECK(std::get<Keys>(settings["pair"]) == Keys{{3, {6, 6}}});
    makeFixed(settings, pair, {});
    CHECK(std::get<Numbers>(settings["pair"]) == Numbers{6, 6});
}

TEST_CASE("panning a keyed camera leaves its other shots alone", "[keying]") {
    Settings camera{{"eye", Keys{{0, {0, 0, 3}}, {4, {3, 0, 0}}}}};
    const Values first = cameraAt(camera, 0);
    const Values last = cameraAt(camera, 4);
    Values panned = cameraAt(camera, 2);
    panned["target"] = Numbers{0, 1, 0};
    panned["eye"] = Numbers{1, 1, 1};
    CHECK(assignCamera(camera, cameraAt(camera, 2), panned, 2, false));
    CHECK(cameraAt(camera, 0) == first);
    CHECK(cameraAt(camera, 2) == panned);
    CHECK(cameraAt(camera, 4) == last);
    CHECK_FALSE(camera.contains("fov"));

    Settings still;
    CHECK_FALSE(assignCamera(still, first, panned, 2, false));
    CHECK(cameraAt(still, 0) == panned);
    keyCamera(still, {1, 1});
    CHECK(still == Settings{{"eye", Keys{{1, {1, 1, 1}}}}, {"target", Keys{{1, {0, 1, 0}}}}});
}

TEST_CASE("the playhead rests and steps on frames", "[keying]") {
    const Timeline timeline{.duration = 2, .repeat = Repeat::Once, .framesPerSecond = 10};
    Playback playback{.time = 0.27};
    playback.pause(timeline);
    CHECK(playback.time == 0.3);
    playback.step(4, timeline);
    CHECK(playback.time == 0.7);
    playback.step(-100, timeline);
    CHECK(playback.time == 0);
    playback.seek(2);
    playback.play(timeline);
    CHECK((playback.playing && playback.time == 0));
}

TEST_CASE("an axis maps both ways and has round ticks", "[keying]") {
    const Axis upward{{-1, 9}, 500, 100};
    CHECK(upward.pixelOf(4) == 300);
    CHECK(upward.valueAt(140) == Approx(8));
    CHECK(upward.ticks(50) == std::vector<double>{0, 2, 4, 6, 8});
    CHECK(std::isfinite(upward.pixelOf(1e300)));
    const Span zoomed = Span{0, 10}.zoomed(2, 2);
    CHECK((zoomed.low == 1 && zoomed.high == 6));
}
