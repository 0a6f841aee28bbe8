// Rendered pictures in ImGui's draw lists.
#pragma once

#include "render/renderer.hpp"
#include "ui/widgets/rect.hpp"

namespace dapple {

/// Draws into the current ImGui window, over a checkerboard unless the picture is opaque. `part`
/// is the share of the picture to show, from its top left. Hold `rendered` until the next frame.
void drawPicture(const Rendered& rendered, Rect where, Rect part = {{0, 0}, {1, 1}},
                 Filter filter = Filter::Linear);
/// The same without the checkerboard, for a picture that lies over another.
void drawLayer(const Rendered& rendered, Rect where, Rect part = {{0, 0}, {1, 1}},
               Filter filter = Filter::Linear);

}  // namespace dapple
