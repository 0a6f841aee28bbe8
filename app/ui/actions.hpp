// Runs and shows the workbench's actions: as shortcuts, in the menus and on the toolbar.
#pragma once

#include "ui/lab.hpp"

namespace dapple {

const char* menuTitle(Menu menu);
/// In the menu's order.
std::vector<const Action*> actionsIn(const Lab& lab, Menu menu);

/// Whether keys are meant for a text field, a menu or a dialog, and not for the scene.
bool keyboardIsBusy(const Lab& lab);
/// Starts the action that `lab.event` is a shortcut of, and gives whether there is one.
bool runShortcut(Lab& lab);

/// Inside a menu bar.
void drawMenus(Lab& lab);
/// Draws the buttons at the right end of `strip`, and gives what is left of it.
Rect drawToolbar(Lab& lab, Rect strip);

}  // namespace dapple
