// What is wrong with the scene and its files now.
#pragma once

#include "ui/lab.hpp"

namespace dapple {

/// Errors first.
Problems currentProblems(const Lab& lab);
/// Draws as much of it as fits in one line. A click goes to its place in the editor.
void drawProblemLine(Lab& lab, const Problem& problem, Rect row);

}  // namespace dapple
