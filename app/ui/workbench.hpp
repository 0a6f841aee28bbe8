// What features add to the window. Each has one function that does so, listed in features.hpp.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "editor/layout.hpp"
#include "scene/owners.hpp"

namespace dapple {

struct Lab;

using Task = std::function<void(Lab&)>;
using Condition = std::function<bool(const Lab&)>;
/// Asks the user if it must, and calls `proceed` unless they cancel.
using Guard = std::function<void(Lab&, Task proceed)>;

struct Panel {
    std::string title;
    const char* icon = "";
    Place place = Place::Bottom;
    /// Fills a padded, scrolling ImGui window. It may run several times for each frame shown, so
    /// slow work belongs in a service; and it must not throw: see Lab::later.
    Task draw;
    std::function<int(const Lab&)> badge;  ///< A count to show on its tab, unless zero.
    bool padded = true;
};

/// The titles of the panels that others bring up or ask about.
namespace tab {
constexpr const char* capture = "Capture";
constexpr const char* editor = "Editor";
constexpr const char* effects = "Effects";
constexpr const char* performance = "Performance";
constexpr const char* problems = "Problems";
constexpr const char* scene = "Scene";
constexpr const char* timeline = "Timeline";
}  // namespace tab

/// All but the last are in the menu bar.
enum class Menu { File, Edit, View, Inspect, Playback, Examples, Help, Timeline };

/// Defined once, it feeds the menu, the shortcut, the toolbar and the help sheet.
struct Action {
    std::string title;
    Menu menu = Menu::File;
    int group = 0;  ///< A menu is sorted by group, with a line between groups.
    /// As InputEvent::chord spells them. Of the enabled actions that have a chord, the one added
    /// last gets it.
    std::vector<std::string> shortcuts;
    Task run;  ///< Runs outside the ImGui frame. A Failure that it throws becomes a notice.
    Condition enabled;
    Condition checked;
    const char* toolbarIcon = nullptr;  ///< Gives it a button above the viewport.
    const char* checkedIcon = nullptr;  ///< Stands in for that icon while it is checked.
    bool whileTyping = false;           ///< Its shortcut works in a text field too.
    bool repeats = false;               ///< Holding its key runs it again.
    Task submenu;                       ///< In place of `run`: draws the items of a submenu.
};

struct Workbench {
    std::vector<Panel> panels;
    std::vector<Action> actions;

    /// Once a frame, before and after the scene is rendered, outside the ImGui frame. A Failure
    /// becomes a notice. `services` run while the window is minimised too.
    std::vector<Task> services;
    std::vector<Task> afterRender;
    /// Once the frame has been shown.
    std::vector<Task> afterFrame;
    /// Get each `Lab::event` that is no action's shortcut, whichever panels are shown.
    std::vector<Task> listeners;
    /// Draw over the picture, in the viewport's ImGui window. Their widgets get the pointer first.
    std::vector<Task> overlays;

    std::vector<Guard> sceneGuards;  ///< Before the scene is replaced or the window closes.
    std::vector<Guard> closeGuards;  ///< Before the window closes.

    /// Draws an effect's thumbnail, of the given size in pixels, in its header in the stack.
    std::function<void(Lab&, std::size_t effect, glm::vec2 size)> effectThumbnail;
    /// Adds items to the "..." menu of a material or an effect.
    std::function<void(Lab&, Owner)> shaderMenu;
    /// Shows a shader's source in the editor.
    std::function<void(Lab&, const Location&)> editSource;
};

}  // namespace dapple
