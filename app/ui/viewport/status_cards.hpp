// Notices and progress, as cards stacked at the foot of the viewport.
#pragma once

#include "ui/lab.hpp"

namespace dapple {

void drawStatusCards(Lab& lab);

}  // namespace dapple
