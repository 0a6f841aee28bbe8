#include "editor/key_edits.hpp"

#include "import/library.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

using namespace dapple;

namespace {

struct KeyedScene {
    KeyedScene() {
        scene.stack = {
            {"gaussian", true, {{"sigma", Keys{{0, {1}}, {1, {2}, Curve::Step}, {2, {3}}}}}},
            {"bloom", true, {{"strength", Keys{{0.5, {7}}}}, {"gone", Formula{{"t"}}}}}};
        scene.light["position"] = Keys{{3, {1, 2, 3}}};
    }

    Keys& keys(const TrackId& track) { return *keysFor(scene, track); }

    Scene scene;
    Library library{test::sourceFolder()};
    TrackId sigma{{OwnerKind::Effect, 0}, "sigma"};
    TrackId strength{{OwnerKind::Effect, 1}, "strength"};
};

}  // namespace

TEST_CASE_METHOD(KeyedScene, "every track is listed, declared or not", "[keys]") {
    scene.views[0].objects = {{.name = "ball", .overrides = {{"uAd", Formula{{"t"}}}}}};
    const std::vector<Track> tracks = tracksOf(scene, library);
    std::string titles;
    for (const Track& track : tracks) titles += track.title() + (track.declared ? " " : "? ");
    CHECK(titles == "ball.uAd? light.position gaussian.sigma bloom.strength bloom.gone? ");
    CHECK(neighbourKey(scene, tracks, 0, true) == 0.5);
    CHECK(neighbourKey(scene, tracks, 2.5, false) == 2);
    CHECK_FALSE(neighbourKey(scene, tracks, 3, true));
}

TEST_CASE_METHOD(KeyedScene, "a dragged key replaces only the key it is dropped on", "[keys]") {
    const KeyDrag drag(scene, {{sigma, {0}}});
    drag.moveTo(scene, 0, 1);
    CHECK(keys(sigma) == Keys{{1, {1}}, {2, {3}}});
    CHECK(drag.moveTo(scene, 0, 1.5) == KeySelection{{sigma, {1.5}}});
    CHECK(keys(sigma) == Keys{{1, {2}, Curve::Step}, {1.5, {1}}, {2, {3}}});
}

TEST_CASE_METHOD(KeyedScene, "keys move together, on frames, and stop at time 0", "[keys]") {
    const KeyDrag drag(scene, {{sigma, {1, 2}}, {strength, {0.5}}});
    CHECK(drag.moveTo(scene, 2, 2.1) == KeySelection{{sigma, {1.1, 2.1}}, {strength, {0.6}}});
    CHECK(drag.moveTo(scene, 2, 0) == KeySelection{{sigma, {0.5, 1.5}}, {strength, {0}}});
    scene.stack.pop_back();
    CHECK(drag.moveTo(scene, 2, 3) == KeySelection{{sigma, {2, 3}}});
}

TEST_CASE_METHOD(KeyedScene, "deleting the last key leaves its value", "[keys]") {
    KeySelection selection{{sigma, {1}}, {strength, {0.5}}};
    toggleSelected(selection, sigma, 2);
    toggleSelected(selection, sigma, 1);
    deleteKeys(scene, selection);
    CHECK(keys(sigma) == Keys{{0, {1}}, {1, {2}, Curve::Step}});
    CHECK(scene.stack[1].settings["strength"] == Setting{Numbers{7}});
    pruneSelection(scene, selection);
    CHECK(selection.empty());
}

TEST_CASE_METHOD(KeyedScene, "pasted keys find their tracks by name", "[keys]") {
    const KeySelection cut{{sigma, {1}}, {strength, {0.5}}};
    KeyClipboard clipboard;
    clipboard.copy(scene, cut);
    deleteKeys(scene, cut);
    std::swap(scene.stack[0], scene.stack[1]);
    clipboard.paste(scene, 4, nullptr);
    CHECK(scene.stack[0].settings["strength"] == Setting{Keys{{4, {7}}}});
    CHECK(scene.stack[1].settings["sigma"] ==
          Setting{Keys{{0, {1}}, {2, {3}}, {4.5, {2}, Curve::Step}}});

    scene.stack.erase(scene.stack.begin());
    const Scene before = scene;
    CHECK_THROWS_WITH(clipboard.paste(scene, 6, nullptr), mentions("'bloom'"));
    CHECK(scene == before);
}

TEST_CASE_METHOD(KeyedScene, "one track's keys paste into another of its shape", "[keys]") {
    const std::vector<Track> tracks = tracksOf(scene, library);
    KeyClipboard clipboard;
    clipboard.copy(scene, {{sigma, {1, 2}}});
    CHECK(clipboard.paste(scene, 0.5, &tracks.at(2)) == KeySelection{{strength, {0.5, 1.5}}});
    CHECK(keys(strength) == Keys{{0.5, {2}, Curve::Step}, {1.5, {3}}});
    CHECK_THROWS_WITH(clipboard.paste(scene, 0, &tracks.at(0)), mentions("takes 3 numbers"));
}

TEST_CASE("a key's value is one that its parameter can take", "[keys]") {
    const Parameter list{.type = ParameterType::Int, .choices = {{"a", 0}, {"b", 4}}};
    CHECK(fittedTo(list, {2.4f}) == Numbers{4});
    CHECK(fittedTo({.type = ParameterType::Bool}, {0.2f}) == Numbers{0});
    CHECK(fittedTo({.initial = Numbers{0, 0}}, {3}) == Numbers{3, 3});
}
