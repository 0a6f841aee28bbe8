// Turns a shader's uniforms, with their defaults and comments, into parameters.
#pragma once

#include "glsl/shader.hpp"

namespace dapple {

struct UniformContext {
    Path assetFolder;  ///< Of the bundled textures.
    FileReader& files;
    /// Comments that stand in for the source's own. They make even a built-in a parameter.
    std::map<std::string, std::string> controls;
    /// The source was not written for Dapple: its comments may be anything, and its uniforms
    /// without a default start at the usual values for their names.
    bool legacy = false;
};

/// Adds the parameters of `source` that `shader` lacks. Fails on a malformed comment.
void addParameters(Shader& shader, const Source& source, const UniformContext& context);

}  // namespace dapple
