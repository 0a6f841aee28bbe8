// Writes the GLSL of a recipe.
#pragma once

#include "plan/recipe.hpp"

namespace dapple {

/// Ready for any driver: it starts with its version and has no comments or continued lines.
StageSources generate(const Recipe& recipe);

}  // namespace dapple
