// Spells out, in strict GLSL, the habits that the drivers of legacy shaders let pass.
#pragma once

#include <string>
#include <string_view>

namespace dapple {

/// Joins continued lines, and mends a semicolon after a function, an integer returned for a float
/// and a `const` that is not constant. Every line keeps its number.
std::string withStrictSyntax(std::string_view text);

}  // namespace dapple
