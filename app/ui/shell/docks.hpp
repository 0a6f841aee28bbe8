// The docks around the viewport, with their tabs and the splitters that resize them.
#pragma once

#include "ui/lab.hpp"

namespace dapple {

/// Of the menu bar, and of each row of tabs.
float stripHeight();
void underline(Rect strip);

/// Draws them in `room`, and gives what is left for the viewport.
Rect drawDocks(Lab& lab, Rect room);

}  // namespace dapple
