#include "editor/scene_merge.hpp"

#include "support/catch.hpp"

namespace dapple {
namespace {

Scene sceneToMerge() {
    Scene scene;
    scene.materials = {{.name = "skin", .settings = {{"a", Numbers{1}}, {"b", Numbers{1}}}}};
    scene.views[0].objects = {{.name = "ball", .material = "skin"}};
    scene.stack = {{"blur"}, {"sobel"}};
    return scene;
}

TEST_CASE("a scene file's changes join the user's", "[scene_merge]") {
    const Scene base = sceneToMerge();
    Scene mine = base;
    Scene theirs = base;
    Scene expected = base;
    const auto change = [&](Scene& side, auto edit) {
        edit(side);
        edit(expected);
    };
    change(theirs, [](Scene& s) { s.materials[0].settings["a"] = Numbers{2}; });
    change(theirs, [](Scene& s) { s.materials[0].settings["b"] = Numbers{2}; });
    change(theirs, [](Scene& s) { s.views[0].objects[0].mesh.source = "torus"; });
    change(mine, [](Scene& s) { s.materials[0].settings["b"] = Numbers{3}; });
    change(mine, [](Scene& s) { s.views[0].camera["eye"] = Numbers{1, 2, 3}; });
    change(mine, [](Scene& s) { s.stack[1].enabled = false; });
    SECTION("the file reorders the stack") {
        change(theirs, [](Scene& s) { std::swap(s.stack[0], s.stack[1]); });
    }
    SECTION("both add an effect, and the file removes one") {
        change(mine, [](Scene& s) { s.stack.push_back({"hue"}); });
        change(theirs, [](Scene& s) { s.stack.push_back({"crt"}); });
        change(theirs, [](Scene& s) { s.stack.erase(s.stack.begin()); });
    }
    SECTION("the file removes an effect that the user has worked on") { theirs.stack.pop_back(); }
    SECTION("each changes another setting of the timeline and of the canvas") {
        change(mine, [](Scene& s) { s.timeline.framesPerSecond = 24; });
        change(theirs, [](Scene& s) { s.timeline.duration = 3; });
        change(mine, [](Scene& s) { s.canvas.scale = 2; });
        change(theirs, [](Scene& s) { s.canvas.hdr = true; });
    }
    CHECK(mergeScenes(base, mine, theirs) == expected);
}

TEST_CASE("a merge leaves no object without its material", "[scene_merge]") {
    const Scene base = sceneToMerge();
    Scene mine = base;
    mine.views[0].objects.push_back({.name = "second", .material = "skin"});
    Scene theirs = base;
    theirs.materials.clear();
    theirs.views[0].objects.clear();
    const Scene result = mergeScenes(base, mine, theirs);
    CHECK(result.views[0].objects == std::vector{mine.views[0].objects[1]});
    CHECK(result.materials == base.materials);
}

}  // namespace
}  // namespace dapple
