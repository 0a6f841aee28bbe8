// Lays the window out: the menu bar, the docks with their tabs and splitters, and the viewport.
#pragma once

#include "ui/lab.hpp"

namespace dapple {

void drawShell(Lab& lab);

}  // namespace dapple
