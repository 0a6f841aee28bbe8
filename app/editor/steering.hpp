// Moving the camera. Each function takes and gives a value for each of cameraParameters().
#pragma once

#include "base/value.hpp"

namespace dapple {

/// Turns about the target, as if the scene were dragged right and down by these angles. It stops
/// just short of the poles.
Values orbited(Values camera, glm::vec2 radians);
/// Slides sideways, so that the target's plane moves right and down by these shares of the
/// picture's height.
Values panned(Values camera, glm::vec2 shares);
/// Makes what is at the target `factor` times as large.
Values zoomed(Values camera, float factor);
/// Keeps the direction, and shows the whole of a sphere in a picture of this width over height.
Values framed(Values camera, glm::vec3 centre, float radius, float aspect);

}  // namespace dapple
