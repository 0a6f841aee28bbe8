#include "platform/input_queue.hpp"

#include "platform/key_names.hpp"

namespace dapple {
namespace {

/// GLFW updates its key states just before each callback, so these are the event's own.
Modifiers heldModifiers(GLFWwindow* window) {
    const auto either = [window](int left, int right) {
        return glfwGetKey(window, left) == GLFW_PRESS || glfwGetKey(window, right) == GLFW_PRESS;
    };
    return {.ctrl = either(GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL) ||
                    either(GLFW_KEY_LEFT_SUPER, GLFW_KEY_RIGHT_SUPER),
            .shift = either(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT),
            .alt = either(GLFW_KEY_LEFT_ALT, GLFW_KEY_RIGHT_ALT)};
}

void enqueue(GLFWwindow* window, decltype(InputEvent::what) what = {}) {
    auto& queue = *static_cast<InputQueue*>(glfwGetWindowUserPointer(window));
    const bool onlyLatestCounts =
        std::holds_alternative<PointerMove>(what) || std::holds_alternative<std::monostate>(what);
    if (onlyLatestCounts && !queue.empty() && queue.back().what.index() == what.index())
        queue.pop_back();
    queue.push_back({std::move(what), heldModifiers(window)});
}

void listenForInput(GLFWwindow* handle) {
    glfwSetCursorPosCallback(handle, [](GLFWwindow* window, double x, double y) {
        const glm::vec2 pixels = queryPair(glfwGetFramebufferSize, window);
        const glm::vec2 units = glm::max(queryPair(glfwGetWindowSize, window), 1);
        enqueue(window, PointerMove{glm::vec2{x, y} * pixels / units});
    });
    glfwSetCursorEnterCallback(handle, [](GLFWwindow* window, int entered) {
        if (entered == GLFW_FALSE) enqueue(window, PointerLeave{});
    });
    glfwSetMouseButtonCallback(handle, [](GLFWwindow* window, int button, int action, int) {
        if (button <= GLFW_MOUSE_BUTTON_MIDDLE)
            enqueue(window, ButtonChange{button, action == GLFW_PRESS});
    });
    glfwSetScrollCallback(handle, [](GLFWwindow* window, double x, double y) {
        enqueue(window, Scroll{{x, y}});
    });
    glfwSetKeyCallback(handle, [](GLFWwindow* window, int key, int scancode, int action, int) {
        KeyChange change = identifyKey(key, scancode);
        change.down = action != GLFW_RELEASE;
        change.repeat = action == GLFW_REPEAT;
        enqueue(window, change);
    });
    glfwSetCharCallback(
        handle, [](GLFWwindow* window, unsigned code) { enqueue(window, Character{code}); });
    glfwSetDropCallback(handle, [](GLFWwindow* window, int count, const char** files) {
        enqueue(window, FileDrop{{files, files + count}});
    });
    glfwSetWindowCloseCallback(handle, [](GLFWwindow* window) { enqueue(window, CloseRequest{}); });
}

void listenForDamage(GLFWwindow* handle) {
    glfwSetWindowRefreshCallback(handle, [](GLFWwindow* window) { enqueue(window); });
    glfwSetWindowIconifyCallback(handle, [](GLFWwindow* window, int) { enqueue(window); });
    glfwSetFramebufferSizeCallback(handle, [](GLFWwindow* window, int, int) { enqueue(window); });
    glfwSetWindowContentScaleCallback(handle,
                                      [](GLFWwindow* window, float, float) { enqueue(window); });
}

}  // namespace

void queueInput(GLFWwindow* window, InputQueue& queue) {
    glfwSetWindowUserPointer(window, &queue);
    listenForInput(window);
    listenForDamage(window);
}

void queueRedraw(GLFWwindow* window) { enqueue(window); }

}  // namespace dapple
