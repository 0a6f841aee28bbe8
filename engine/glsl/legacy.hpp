// Rewrites GLSL that a core profile refuses (old versions, `compatibility`, ES) into core GLSL.
#pragma once

#include "glsl/source.hpp"

namespace dapple {

/// Adapts every stage of a program if any needs it, and gives whether it did. The legacy matrices
/// and attributes become Dapple's own, and each line keeps its origin. `gstap` also gives them the
/// names of glman's GSTAP mode, such as `aVertex`.
bool adaptLegacy(StageSources& sources, bool gstap = false);

/// An expression in the author's names, as the fragment stage `adapted` must now spell it.
std::string adaptLegacyExpression(std::string_view expression, const Source& adapted);

}  // namespace dapple
