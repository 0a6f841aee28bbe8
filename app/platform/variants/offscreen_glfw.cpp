#include "platform/glfw_window.hpp"
#include "platform/offscreen_context.hpp"

namespace dapple {

struct OffscreenContext::State : GlfwWindow {
    using GlfwWindow::GlfwWindow;
};

OffscreenContext::OffscreenContext(const OffscreenContext* sharing)
    : state_{std::make_unique<State>(glm::ivec2{1}, sharing ? sharing->state_.get() : nullptr)} {}

OffscreenContext::~OffscreenContext() = default;

gl::Loader OffscreenContext::loader() { return glfwGetProcAddress; }

void OffscreenContext::makeCurrent() { glfwMakeContextCurrent(state_->get()); }

void OffscreenContext::release() {
    if (glfwGetCurrentContext() == state_->get()) glfwMakeContextCurrent(nullptr);
}

}  // namespace dapple
