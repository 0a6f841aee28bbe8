// Takes the window's input, and draws a frame whenever one is due.
#pragma once

#include "ui/lab.hpp"

namespace dapple {

/// Returns when the window is closed.
void runMainLoop(Lab& lab);

}  // namespace dapple
