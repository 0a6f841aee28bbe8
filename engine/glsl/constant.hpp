// Works out constant GLSL expressions: uniforms' defaults and the bounds of loops.
#pragma once

#include "base/value.hpp"
#include "glsl/outline.hpp"

namespace dapple {

struct Constant {
    Numbers numbers;
    bool whole = false;  ///< Of an integer type, so that division truncates.
    bool matrix = false;
};

using Constants = std::map<std::string, Constant, std::less<>>;

/// Handles literals, arithmetic, constructors, a few functions, the names in `known` and the
/// outline's constants and macros. Anything else gives nothing.
std::optional<Constant> evaluateConstant(TokenSpan expression, const Outline& outline,
                                         const Constants& known = {});

}  // namespace dapple
