// The parameters of the things that have no shader. They are set, keyed and shown like uniforms.
#pragma once

#include "glsl/parameter.hpp"

namespace dapple {

/// eye, target, up, fov (degrees, vertical), near, far, projection (perspective | orthographic)
/// and bounds (an orthographic view's left, right, bottom and top in a square frame).
const Parameters& cameraParameters();
/// position, in eye space.
const Parameters& lightParameters();
/// background (r, g, b, a). An alpha below 1 makes the picture transparent.
const Parameters& viewParameters();
/// position, rotation (degrees about x, then y, then z), scale, color (r, g, b, a: multiplies
/// `aColor`), lineWidth and pointSize.
const Parameters& objectParameters();
/// amount: how much of an effect's result is mixed into its input. Every effect has it, unless
/// its shader declares a uniform of that name.
const Parameter& amountParameter();

}  // namespace dapple
