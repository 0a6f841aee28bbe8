// Finds out whether this driver runs stencils faster as compute or as fragment shaders.
#pragma once

#include "plan/options.hpp"

namespace dapple {

/// Times a typical stencil both ways in the current context, which must have compute shaders.
/// `shared` says that another context may delete programs meanwhile.
StencilPath measureStencilPath(bool shared);

}  // namespace dapple
