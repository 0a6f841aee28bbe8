// The viewport: the picture, what is drawn over it, and steering the camera with the pointer.
#pragma once

#include "ui/lab.hpp"

namespace dapple {

/// Fills the current ImGui window.
void drawViewport(Lab& lab);
/// Moves the camera so that every object is in the picture.
void frameAll(Lab& lab);

}  // namespace dapple
