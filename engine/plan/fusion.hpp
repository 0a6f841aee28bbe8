// Decides which steps share a pass, and makes the passes.
#pragma once

#include "plan/steps.hpp"

namespace dapple {

/// Appends the passes of `steps`. Colour stages at their start may join the scene's own pass.
void planSteps(Planning& planning, Steps steps, PictureId geometry);

}  // namespace dapple
