// The GLSL that joins stages: the functions through which they read, and the chain that runs them.
#pragma once

#include "plan/recipe.hpp"

namespace dapple {

/// Defines `vec4 dpShade(ivec2 offset, vec4 pixel)`, the result of all stages at `dpCorner +
/// offset`. `pixel` is the first stage's input when a program comes before it.
Source stageCode(const Recipe& recipe);

/// A statement that settles the alpha of the variable `pixel`.
std::string_view alphaStatement(Alpha alpha);
/// A statement that leaves `pixel` as a buffer of this format would hold it.
std::string_view roundingStatement(BufferFormat format);

}  // namespace dapple
