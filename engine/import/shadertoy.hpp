// Reads a Shadertoy shader, as code or as a JSON export, into a surface or an effect.
#pragma once

#include "glsl/uniforms.hpp"
#include "import/shadertoy_tabs.hpp"

namespace dapple {

/// As an effect, its iChannel0, video and webcam inputs are the picture so far.
Shader shadertoyShader(const Path& file, const ShadertoyTabs& tabs, ShaderRole role,
                       const UniformContext& context);

}  // namespace dapple
