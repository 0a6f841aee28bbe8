// What the Shadertoy and ISF readers share in making GLSL 3.30 of code written for another host.
#pragma once

#include <set>

#include "glsl/lexer.hpp"
#include "glsl/shader.hpp"

namespace dapple {

using GlslNames = std::set<std::string, std::less<>>;

/// Those of Dapple's uniforms from which a host's own values are made.
constexpr std::string_view engineUniforms = R"(uniform vec2 uResolution;
uniform float uTime, uTimeDelta, uFrameRate;
uniform int uFrameIndex;
uniform vec4 uMouse, uDate;)";

bool isEngineUniform(std::string_view name);

/// The names that are written in `source`, outside comments.
GlslNames namesIn(const Source& source);

/// The author's code, fit to follow a host's declarations: continued lines are joined, variables
/// zeroed, and `#version` and `#extension` gone. Names that desktop GLSL or the host has taken
/// give way, except for the uniforms in `kept`. Each line stays where it was.
Source hosted(const Source& code, const GlslNames& kept);

/// Each pass repeats the code that they share, so the limit on a shader's size is on their sum.
void checkSizeOfPasses(std::size_t bytes, const Path& file);

/// The start of a fragment stage. `coordinate` is the input that gets (s,t), and
/// dpFragCoord is what gl_FragCoord would be if (s,t) filled the target.
std::string fragmentHead(std::string_view coordinate);

TextureRef bufferTexture(std::string_view name, const TextureRef& sampling = {
                                                    .filter = Filter::Linear, .wrap = Wrap::Clamp});
std::string generatedSource(std::string_view name);

}  // namespace dapple
