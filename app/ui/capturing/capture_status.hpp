// How a running capture shows outside the Capture panel.
#pragma once

#include "ui/capturing/captures.hpp"
#include "ui/workbench.hpp"

namespace dapple {

/// Over the picture, so that it shows whichever panel is in front.
void drawCaptureProgress(Lab& lab, Captures& captures);
/// Asks before the window closes on a capture that still has pictures to draw.
void guardRunningCaptures(Lab& lab, Captures& captures, const Task& proceed);

}  // namespace dapple
