// A scene whose pixels a test can work out by hand.
#pragma once

#include "ui/driver.hpp"

namespace dapple::test {

/// Writes a scene and its shaders into `home`, and gives the options that open it.
///
/// The material `paint` fills the screen with `tint * level`, or with one minus that while `invert`
/// is on; these start at (1, 0.5, 0), 0.4 and off. The stack is `lift`, which adds `by` (0.2), and
/// then `halve`. So the picture starts as (0.3, 0.2, 0.1).
DriverOptions plainScene(const ScratchFolder& home);

/// Whether the middle of `image` is `expected`, to within the rounding of three 8-bit buffers.
bool middleIs(const Image& image, glm::vec3 expected);

}  // namespace dapple::test
