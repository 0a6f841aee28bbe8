// Rewrites a shader so that it gives the value of an expression on one of its lines.
#pragma once

#include "glsl/shader.hpp"

namespace dapple {

struct Probe {
    Location where;
    std::string expression;
    bool operator==(const Probe&) const = default;
};

/// From "FILE:LINE:EXPRESSION".
Probe parseProbe(std::string_view text);

/// Null if no fragment stage of `shader` runs the probe's line. The result must be drawn into
/// 32-bit floats, unblended; decodeProbe reads its pixels. Fails on a malformed expression.
ShaderPtr probeShader(const Shader& shader, ShaderRole role, const Probe& probe);
/// A surface with the same shape whose pixels all say that the line did not run.
ShaderPtr blankSurface(const Shader& surface);

/// Up to four numbers.
struct PixelValue {
    glm::vec4 components{0};
    int count = 0;
};

/// It has no components where the line did not run, which is what a pixel of zeros means.
PixelValue decodeProbe(glm::vec4 pixel);

}  // namespace dapple
