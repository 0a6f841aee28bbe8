// The widgets for tracks that controls and the timeline share.
#pragma once

#include "editor/track_list.hpp"
#include "ui/lab.hpp"
#include "ui/widgets/theme.hpp"

namespace dapple {

/// A key's mark. Its shape tells the curve that leaves it.
void drawKeyMark(glm::vec2 centre, float radius, ImU32 tint, Curve curve = Curve::Spline);

/// Adds or removes the key at the playhead; for an expression it opens the track's menu.
void drawKeyButton(Lab& lab, const TrackId& track, const Parameter& parameter);
/// The same straight after a control's widget: while that is dragged, it says where the key goes.
void drawControlKeyButton(Lab& lab, const TrackId& track, const Parameter& parameter);
/// Below a control that follows an expression, a field for each component.
void drawExpressionRows(Lab& lab, const TrackId& track, const Parameter& parameter);
/// Menu items that switch between a fixed value, keys and an expression.
void drawTrackMenu(Lab& lab, const TrackId& track, const Parameter& parameter);

/// Why `text` gives no number at the playhead, or nothing.
std::string expressionError(const Lab& lab, const std::string& text);
/// A text field for one expression. What is typed takes effect whenever it makes sense, and is
/// kept, right or wrong, when the field is left. Gives the error of the text on show.
std::string expressionField(Lab& lab, std::string_view name, std::string& expression);

}  // namespace dapple
