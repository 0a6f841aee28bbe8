#include "ui/lab.hpp"

#include <algorithm>

#include "editor/edits.hpp"

namespace dapple {

Scene Lab::snapshot() const {
    Scene copy = scene();
    copy.timeline.time = playback.time;
    return copy;
}

TrackTime Lab::trackTime() const { return dapple::trackTime(scene().timeline, playback.time); }

std::string Lab::documentName() const {
    return document.file().empty() ? untitledName : document.file().stem().string();
}

void Lab::setValue(Owner owner, const Parameter& parameter, Value value) {
    // While it played, a drag would leave a key in every frame.
    if (assignValue(settingsOf(scene(), owner), parameter.name, std::move(value), trackTime().keys,
                    playback.autoKey))
        playback.playing = false;
}

void Lab::replaceScene(Scene opened, Path sceneFile) {
    playback = {.time = opened.timeline.time};
    selection = {.object = {OwnerKind::Object, 0, mainView(opened)}};
    untitledName = "Untitled";
    importedFile.clear();
    inspection = {};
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
