// Rewrites a fragment shader that fills the screen as a colour stage, which can then run in blocks
// and share a pass with the stack.
#pragma once

#include <optional>

#include "glsl/shader.hpp"

namespace dapple {

/// An effect that ignores its input and gives what `surface` would on the mesh `screen`, if that is
/// white and no texture has mipmaps. Nothing if the surface needs more than its own position.
std::optional<Shader> surfaceAsStage(const Shader& surface);

}  // namespace dapple
