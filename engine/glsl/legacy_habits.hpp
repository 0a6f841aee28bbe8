// Spells out, in strict GLSL, the habits that the drivers of legacy shaders let pass.
#pragma once

#include "glsl/source.hpp"

namespace dapple {

/// Joins continued lines, and mends a semicolon after a function, an integer returned for a float,
/// a `const` that is not constant, a write to an input and a vector raised to a number. Every line
/// keeps its number.
std::string withStrictSyntax(std::string_view text, ShaderStage stage);

}  // namespace dapple
