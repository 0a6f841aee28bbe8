// The bar at the top of the timeline: playing, stepping, timing and holding.
#pragma once

#include "ui/lab.hpp"

namespace dapple {

void drawTransport(Lab& lab, Rect bar);

}  // namespace dapple
