// Turns a group of stages into one draw: its recipe, its block of pixels and its bindings.
#pragma once

#include "plan/steps.hpp"

namespace dapple {

/// Adds `group` to `draw`, which is empty or draws the scene that the group starts from.
void addStages(Planning& planning, Draw& draw, std::span<const Step> group, PictureId geometry);

}  // namespace dapple
