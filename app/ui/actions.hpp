// Runs and shows the workbench's actions: as shortcuts, in the menus and on the toolbar.
#pragma once

#include "ui/lab.hpp"

namespace dapple {

const char* menuTitle(Menu menu);
/// In the menu's order.
std::vector<const Action*> actionsIn(const Lab& lab, Menu menu);

/// The action must exist.
const Action& actionTitled(const Lab& lab, std::string_view title);
/// The one that menus and help show, or nothing.
std::string shortcutOf(const Action& action);
bool isChecked(const Lab& lab, const Action& action);
/// For a button that stands for it.
std::string tooltipOf(const Action& action);

/// Whether keys are meant for a text field, a menu or a dialog, and not for the scene.
bool keyboardIsBusy(const Lab& lab);
/// Starts the action that `lab.event` is a shortcut of, and gives whether there is one.
bool runShortcut(Lab& lab);

/// An action as an item of any menu, and as an icon button. `usable` can only disable it.
void drawActionItem(Lab& lab, const Action& action, bool usable = true);
void drawActionIcon(Lab& lab, const Action& action, const char* glyph);
/// Inside a menu bar.
void drawMenus(Lab& lab);
/// Draws the buttons at the right end of `strip`, and gives what is left of it.
Rect drawToolbar(Lab& lab, Rect strip);

}  // namespace dapple
