// GLFW's keys under the names that shortcuts and shaders know them by.
#pragma once

#include "platform/input.hpp"

namespace dapple {

/// Fills in the name and the web code.
KeyChange identifyKey(int glfwKey, int scancode);

}  // namespace dapple
