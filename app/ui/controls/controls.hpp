// The control for any parameter of anything in the scene.
#pragma once

#include "ui/lab.hpp"

namespace dapple {

/// One row: the label, the widget that suits the parameter, and the key button. Its
/// name in the widget map is that of `--set`, such as "gaussian#2.sigma".
void drawControl(Lab& lab, Owner owner, const Parameter& parameter, bool unused = false);
/// A row for each parameter of `owner`. Those that the compiler dropped are dimmed.
void drawControls(Lab& lab, Owner owner);
/// A switch for the alpha of the picture's background.
void drawTransparency(Lab& lab);

/// What a row leaves free at its end for the key button; other rows leave it too, to line up.
float controlMargin();

}  // namespace dapple
