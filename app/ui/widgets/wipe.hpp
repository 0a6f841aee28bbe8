// A second picture over the left part of the viewport's, with a divider to drag.
#pragma once

#include "render/renderer.hpp"
#include "ui/widgets/rect.hpp"

namespace dapple {

/// `share` is the part of `where` that `left` covers. The labels name the two sides.
void drawWipe(const Rendered& left, Rect where, float& share, std::string_view leftLabel,
              std::string_view rightLabel);

}  // namespace dapple
