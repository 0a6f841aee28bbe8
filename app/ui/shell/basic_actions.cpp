// What belongs to no panel: undo, the view of the window, dropped files and quitting.
#include <algorithm>

#include "ui/features.hpp"
#include "ui/viewport/navigation.hpp"
#include "ui/widgets/icons.hpp"

namespace dapple {
namespace {

void takeWindowEvents(Lab& lab) {
    if (lab.event.as<CloseRequest>() && !lab.dialogs.any()) lab.later(requestClose);
    if (const auto* drop = lab.event.as<FileDrop>())
        for (const Path& file : drop->files)
            lab.later([file](Lab& ready) { openInLab(ready, file.string()); });
}

Task zoomPanelsBy(float change) {
    return [change](Lab& lab) {
        const float tenths = std::round((lab.layout.zoom + change) * 10);
        lab.layout.zoom = std::clamp(tenths / 10, Layout::leastZoom, Layout::mostZoom);
    };
}

std::vector<Action> editActions() {
    return {{.title = "Undo",
             .menu = Menu::Edit,
             .shortcuts = {"Ctrl+Z"},
             .run = [](Lab& lab) { lab.document.undo(); },
             .enabled = [](const Lab& lab) { return lab.document.canUndo(); },
             .repeats = true},
            {.title = "Redo",
             .menu = Menu::Edit,
             .shortcuts = {"Ctrl+Shift+Z", "Ctrl+Y"},
             .run = [](Lab& lab) { lab.document.redo(); },
             .enabled = [](const Lab& lab) { return lab.document.canRedo(); },
             .repeats = true},
            {.title = "Quit",
             .menu = Menu::File,
             .group = 100,
             .shortcuts = {"Ctrl+Q"},
             .run = requestClose,
             .whileTyping = true}};
}

std::vector<Action> viewActions() {
    return {{.title = "Frame all",
             .menu = Menu::View,
             .shortcuts = {"F"},
             .run = frameAll,
             .toolbarIcon = icon::frameAll},
            {.title = "Hide panels",
             .menu = Menu::View,
             .group = 50,
             .shortcuts = {"Tab"},
             .run =
                 [](Lab& lab) {
                     lab.layout.hidden = !lab.layout.hidden;
                     if (lab.layout.hidden) lab.notices.tell("Tab brings the panels back");
                 }},
            {.title = "Full screen",
             .menu = Menu::View,
             .group = 50,
             .shortcuts = {"F11"},
             .run = [](Lab& lab) { lab.window.setFullScreen(!lab.window.fullScreen()); },
             .checked = [](const Lab& lab) { return lab.window.fullScreen(); },
             .toolbarIcon = icon::fullScreen,
             .whileTyping = true},
            {.title = "Larger panels",
             .menu = Menu::View,
             .group = 60,
             .shortcuts = {"Ctrl+=", "Ctrl++", "Ctrl+Shift+="},
             .run = zoomPanelsBy(0.1f),
             .whileTyping = true},
            {.title = "Smaller panels",
             .menu = Menu::View,
             .group = 60,
             .shortcuts = {"Ctrl+-"},
             .run = zoomPanelsBy(-0.1f),
             .whileTyping = true},
            {.title = "Reset layout", .menu = Menu::View, .group = 60, .run = [](Lab& lab) {
                 lab.layout = {};
             }}};
}

}  // namespace

void addBasicActions(Lab& lab) {
    lab.workbench.listeners.emplace_back(takeWindowEvents);
    for (const std::vector<Action>& actions : {editActions(), viewActions()})
        lab.workbench.actions.insert(lab.workbench.actions.end(), actions.begin(), actions.end());
}

}  // namespace dapple
