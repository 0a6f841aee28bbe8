// Turns GLFW's callbacks into a list of input events.
#pragma once

#include "platform/glfw_window.hpp"
#include "platform/input.hpp"

namespace dapple {

using InputQueue = std::vector<InputEvent>;

/// From now on, what happens to `window` is appended to `queue`.
void queueInput(GLFWwindow* window, InputQueue& queue);
/// Appends the empty event, which stands for any reason to draw.
void queueRedraw(GLFWwindow* window);

}  // namespace dapple
