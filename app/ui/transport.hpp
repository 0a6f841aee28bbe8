// Playing, stepping and holding: the Playback menu, and the bar at the top of the timeline.
#pragma once

#include "ui/lab.hpp"
#include "ui/theme.hpp"

namespace dapple {

void drawTransport(Lab& lab, Rect bar);

/// Moves ImGui's cursor to a slice off the left of `bar`, and sizes the next widget to it.
void placeInBar(Rect& bar, float width, float gap = 0);
/// An icon button that is lit while `on`.
bool litButton(const char* glyph, std::string_view name, bool on, ImU32 tint,
               std::string_view help);

}  // namespace dapple
