// The widget for a colour.
#pragma once

#include "base/value.hpp"

namespace dapple {

/// A swatch that opens a picker. `rgba` has three or four numbers. Gives true on each change.
bool colorField(Numbers& rgba);

}  // namespace dapple
