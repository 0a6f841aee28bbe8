// The few shaders that the planner itself needs. They are written like anyone's.
#pragma once

#include "glsl/shader.hpp"

namespace dapple {

/// Draws `picture`, whole and undistorted, over `background`.
const ShaderPtr& pictureSurface();
/// Stands in for a surface that has never compiled.
const ShaderPtr& missingSurface();
/// Mixes the picture with the input of the effect before it, by `amount`.
const ShaderPtr& amountEffect();
/// Changes nothing, which brings a buffer to the frame's size and format.
const ShaderPtr& copyEffect();
const ShaderPtr& depthEffect();
const ShaderPtr& normalsEffect();

}  // namespace dapple
