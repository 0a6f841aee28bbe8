// Owns a GLFW window, and keeps GLFW itself started while there is one.
#pragma once

#include <GLFW/glfw3.h>

#include <glm/glm.hpp>
#include <memory>

namespace dapple {

/// Only the main thread may make or destroy one.
class GlfwWindow {
public:
    /// Hidden, with an OpenGL 3.3 or later core context that shares the objects of `sharing`.
    GlfwWindow(glm::ivec2 size, const GlfwWindow* sharing);

    GLFWwindow* get() const { return handle_.get(); }

private:
    std::shared_ptr<void> library_;
    std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> handle_;
};

/// The answer of a function such as glfwGetWindowSize.
glm::ivec2 queryPair(void (*query)(GLFWwindow*, int*, int*), GLFWwindow* window);

}  // namespace dapple
