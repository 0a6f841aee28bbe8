#include "ui/lab.hpp"

#include <algorithm>

#include "editor/keying.hpp"
#include "editor/slider_scale.hpp"

namespace dapple {
namespace {

/// The first of those that the scene gives the most sliders: in a glman scene, not its backdrop.
std::size_t objectToShow(const Scene& scene) {
    const std::vector<Object>& objects = scene.views[mainView(scene)].objects;
    const auto sliders = [&](const Object& object) {
        const Material* material = findMaterial(scene, object.material);
        return material ? material->files.controls.size() : 0;
    };
    return std::ranges::max_element(objects, {}, sliders) - objects.begin();
}

}  // namespace

Scene Lab::snapshot() const {
    Scene copy = scene();
    copy.timeline.time = playback.time;
    return copy;
}

TrackTime Lab::trackTime() const { return dapple::trackTime(scene().timeline, playback.time); }

TrackTime Lab::keyTime() const {
    Playback resting = playback;
    resting.pause(scene().timeline);
    return dapple::trackTime(scene().timeline, resting.time);
}

std::string Lab::documentName() const {
    return document.file().empty() ? untitledName : document.file().stem().string();
}

const LoadedShader* Lab::shaderOf(Owner owner) const {
    if (owner.kind == OwnerKind::Material)
        return &library.surface(scene().materials.at(owner.index));
    if (owner.kind == OwnerKind::Effect)
        return &library.effect(scene().stack.at(owner.index).source);
    return nullptr;
}

std::vector<ShaderPtr> Lab::shadersInUse() const {
    std::vector<ShaderPtr> shaders;
    for (const Owner owner : ownersOf(scene()))
        if (const LoadedShader* loaded = shaderOf(owner)) shaders.push_back(loaded->shader);
    return shaders;
}

Value Lab::currentValue(Owner owner, const Parameter& parameter) const {
    return attempt([&] { return valueAt(parameter, settingsOf(scene(), owner), trackTime()); })
        .value.value_or(parameter.initial);
}

void Lab::setValue(Owner owner, const Parameter& parameter, Value value) {
    // While it played, a drag would leave a key in every frame.
    if (assignValue(settingsOf(scene(), owner), parameter, std::move(value), keyTime().keys,
                    playback.autoKey))
        playback.pause(scene().timeline);
}

void Lab::setCamera(const Values& before, const Values& after) {
    Settings& camera = scene().views[mainView(scene())].camera;
    if (assignCamera(camera, before, after, keyTime().keys, playback.autoKey)) {
        playback.pause(scene().timeline);
        notices.tell(fmt::format("Camera keyed at {} s", shortNumber(keyTime().keys, 4)));
    } else if (camera.contains("eye") && std::holds_alternative<Formula>(camera.at("eye"))) {
        notices.tell("The camera's eye follows an expression, so dragging does not move it");
    }
}

void Lab::playTracksOf(Owner owner) {
    if (std::ranges::none_of(settingsOf(scene(), owner),
                             [](const auto& entry) { return isTrack(entry.second); }))
        return;
    scene().timeline.keysHeldAt = scene().timeline.formulasHeldAt = std::nullopt;
    playback.play(scene().timeline);
    playback.insisted = false;
}

void Lab::replaceScene(Scene opened, Path sceneFile) {
    playback = {.time = opened.timeline.time};
    selection = {.object = {OwnerKind::Object, objectToShow(opened), mainView(opened)}};
    untitledName = "Untitled";
    importedFile.clear();
    inspection = {};
    preview.halted = false;
    document = Document{std::move(opened), std::move(sceneFile)};
}

void Lab::show(std::string_view title) {
    const auto panel = std::ranges::find(workbench.panels, title, &Panel::title);
    if (panel == workbench.panels.end()) return;
    layout[panel->place].open = true;
    layout[panel->place].tab = title;
    layout.hidden = false;
}

bool Lab::isShown(std::string_view title) const {
    return !layout.hidden && std::ranges::any_of(workbench.panels, [&](const Panel& panel) {
        return panel.title == title && layout[panel.place].open &&
               frontPanel(panel.place) == &panel;
    });
}

const Panel* Lab::frontPanel(Place place) const {
    const Panel* front = nullptr;
    for (const Panel& panel : workbench.panels)
        if (panel.place == place && (!front || panel.title == layout[place].tab)) front = &panel;
    return front;
}

}  // namespace dapple
