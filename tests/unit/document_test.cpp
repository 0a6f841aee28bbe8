#include "editor/document.hpp"

#include <random>

#include "base/limits.hpp"
#include "editor/edits.hpp"
#include "editor/keying.hpp"
#include "editor/selection.hpp"
#include "support/catch.hpp"

using namespace dapple;

namespace {

Scene oneBall() {
    Scene scene;
    scene.materials.push_back({.name = "skin", .surface = "dots"});
    scene.views[0].objects.push_back({.name = "ball", .material = "skin"});
    return scene;
}

void editAtRandom(Scene& scene, std::mt19937& random) {
    const std::size_t objects = scene.views[0].objects.size();
    const std::size_t effects = scene.stack.size();
    const Owner object{OwnerKind::Object, objects == 0 ? 0 : random() % objects};
    const std::size_t effect = effects == 0 ? 0 : random() % effects;
    const unsigned roll = random() % 9;
    if (roll < 3 && objects > 0) {
        if (roll == 0) duplicateObject(scene, object);
        if (roll == 1) removeObject(scene, object);
        if (roll == 2) separateMaterial(scene, object);
    } else if (roll < 4) {
        addObject(scene, {.source = "torus"}, {.surface = "lit"});
    } else if (roll < 6 && effects > 0) {
        if (roll == 4) moveEffect(scene, effect, random() % effects);
        if (roll == 5) removeEffect(scene, effect);
    } else if (roll < 7) {
        addEffect(scene, fmt::format("effect{}", random() % 5));
    } else {
        const std::vector<Owner> owners = ownersOf(scene);
        assignValue(settingsOf(scene, owners[random() % owners.size()]), {.name = "value"},
                    Numbers{static_cast<float>(random() % 100)}, static_cast<double>(random() % 4),
                    roll == 8);
    }
}

}  // namespace

TEST_CASE("any run of gestures undoes to the start and redoes to the end", "[document]") {
    std::mt19937 random(GENERATE(range(1U, 21U)));
    Document document(oneBall());
    std::vector<Scene> states{document.scene};
    for (int gesture = 0; gesture < 40; ++gesture) {
        for (unsigned edits = random() % 4; edits > 0; --edits)
            editAtRandom(document.scene, random);
        document.commit();
        if (document.scene != states.back()) states.push_back(document.scene);
        if (states.size() > 1 && random() % 5 == 0) {
            document.undo();
            states.pop_back();
        }
    }
    for (std::size_t i = states.size() - 1; i > 0; --i) {
        REQUIRE(document.scene == states[i]);
        document.undo();
    }
    REQUIRE(document.scene == oneBall());
    CHECK_FALSE(document.canUndo());
    CHECK_FALSE(document.unsaved());
    for (std::size_t i = 1; i < states.size(); ++i) {
        document.redo();
        REQUIRE(document.scene == states[i]);
    }
}

TEST_CASE("an edit after an undo drops the redo, even before its gesture ends", "[document]") {
    Document document;
    addEffect(document.scene, "bloom");
    document.undo();
    CHECK(document.canRedo());
    addEffect(document.scene, "sobel");
    CHECK_FALSE(document.canRedo());
    document.redo();
    CHECK(document.scene.stack.at(0).source == "sobel");
}

TEST_CASE("a document is unsaved whenever it differs from its file", "[document]") {
    Document document;
    addEffect(document.scene, "bloom");
    CHECK(document.unsaved());
    document.markSaved("a.dapple");
    CHECK_FALSE(document.unsaved());
    document.undo();
    CHECK(document.unsaved());
    document.redo();
    CHECK_FALSE(document.unsaved());
}

TEST_CASE("new objects get free names and places, and materials follow them", "[edits]") {
    Scene scene = oneBall();
    const Owner copy = duplicateObject(scene, {OwnerKind::Object, 0});
    const Owner third = duplicateObject(scene, copy);
    CHECK(objectAt(scene, copy).name == "ball2");
    CHECK(objectAt(scene, third).name == "ball3");
    CHECK(objectAt(scene, copy).settings != objectAt(scene, third).settings);
    CHECK(scene.materials.size() == 1);
    CHECK(uniqueName(scene, "light") == "light2");

    const Owner added = addObject(scene, {.source = "/models/skin.obj"}, scene.materials[0]);
    CHECK(objectAt(scene, added).material == "skin2");
    CHECK(objectAt(scene, added).name == "skin3");
    removeObject(scene, added);
    removeObject(scene, third);
    CHECK(scene.materials.size() == 1);
    CHECK(Selection{added}.objectIn(scene) == copy);
}

TEST_CASE("a full stack refuses one more effect", "[edits]") {
    Scene scene;
    scene.stack.resize(limits::effects);
    CHECK_THROWS_WITH(addEffect(scene, "bloom"), mentions("at most"));
    CHECK(scene.stack.size() == limits::effects);
}
