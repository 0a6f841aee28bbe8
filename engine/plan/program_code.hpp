// Wraps an author's whole program, so that Dapple has the last word on what it writes.
#pragma once

#include "plan/recipe.hpp"

namespace dapple {

StageSources programCode(const Recipe& recipe);

}  // namespace dapple
