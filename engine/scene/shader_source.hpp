// Where the shaders that a scene names come from.
#pragma once

#include "scene/scene.hpp"

namespace dapple {

struct LoadedShader {
    ShaderPtr shader;   ///< The latest version that could be read, or null if none could.
    Problems problems;  ///< Of the files as they are now, warnings included.
};

/// Answers are cached, so asking every frame is cheap. They last until the next reload.
class ShaderSource {
public:
    virtual ~ShaderSource() = default;
    virtual const LoadedShader& surface(const Material& material) = 0;
    virtual const LoadedShader& effect(const std::string& source) = 0;
};

}  // namespace dapple
