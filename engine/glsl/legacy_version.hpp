// The `#version` and `#extension` lines of a legacy shader, and those that take their place.
#pragma once

#include "glsl/lexer.hpp"
#include "glsl/source.hpp"

namespace dapple {

struct GlslVersion {
    int number = 110;
    std::string_view profile;
    int line = 1;
};

GlslVersion versionOf(TokenSpan tokens);
/// Whether every core profile takes the version and the extensions that `tokens` ask for.
bool asksForCore(TokenSpan tokens);

/// The lines that open the adapted shader. `rewriter` removes the author's own.
Source coreHeading(const Source& source, TokenSpan tokens, ShaderStage stage, Rewriter& rewriter);

}  // namespace dapple
