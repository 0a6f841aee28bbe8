// The viewport: the picture, and what is drawn over it.
#pragma once

#include "ui/lab.hpp"

namespace dapple {

/// Fills the current ImGui window.
void drawViewport(Lab& lab);

}  // namespace dapple
