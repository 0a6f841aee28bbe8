// Finds out whether this driver runs stencils faster as compute or as fragment shaders.
#pragma once

#include "plan/options.hpp"

namespace dapple {

/// Times a typical stencil both ways in the current context, which must have compute shaders.
StencilPath measureStencilPath();

}  // namespace dapple
