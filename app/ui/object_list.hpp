// The top of the Scene panel: the objects, and the mesh and material of the selected one.
#pragma once

#include "ui/lab.hpp"

namespace dapple {

void drawObjectList(Lab& lab);
void drawObjectChoices(Lab& lab, Owner object);

void duplicateSelected(Lab& lab);
void removeSelected(Lab& lab);

}  // namespace dapple
