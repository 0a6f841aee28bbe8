// Reads an ISF filter, generator or transition into a surface or an effect.
#pragma once

#include "glsl/shader.hpp"

namespace dapple {

/// As an effect, its `inputImage`, or else its first image, is the picture so far.
Shader readIsf(const Path& file, ShaderRole role, const Path& shaderFolder, FileReader& files);

}  // namespace dapple
