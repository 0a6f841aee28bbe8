#include "platform/window.hpp"

#include <array>
#include <atomic>
#include <cmath>
#include <mutex>
#include <utility>

#include "assets/image_file.hpp"
#include "gl/debug.hpp"
#include "gl/driver.hpp"
#include "platform/folders.hpp"
#include "platform/glfw_window.hpp"
#include "platform/input_queue.hpp"

namespace dapple {
namespace {

void centreOnScreen(GLFWwindow* window) {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (!monitor) return;
    glm::ivec2 corner{0};
    glm::ivec2 room{0};
    glfwGetMonitorWorkarea(monitor, &corner.x, &corner.y, &room.x, &room.y);
    const glm::ivec2 size = glm::min(queryPair(glfwGetWindowSize, window), room);
    corner += (room - size) / 2;
    glfwSetWindowMonitor(window, nullptr, corner.x, corner.y, size.x, size.y, GLFW_DONT_CARE);
}

/// The monitor under the window's centre, or else the primary one.
GLFWmonitor* monitorOf(GLFWwindow* window) {
    const glm::ivec2 centre =
        queryPair(glfwGetWindowPos, window) + queryPair(glfwGetWindowSize, window) / 2;
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    for (GLFWmonitor* monitor : std::span{monitors, static_cast<std::size_t>(count)}) {
        glm::ivec2 corner{0};
        glm::ivec2 size{0};
        glfwGetMonitorWorkarea(monitor, &corner.x, &corner.y, &size.x, &size.y);
        if (glm::clamp(centre, corner, corner + size) == centre) return monitor;
    }
    return glfwGetPrimaryMonitor();
}

/// macOS and Wayland ignore it: they take the icon from the bundle or the desktop entry.
void setIcon(GLFWwindow* window) {
    const Image icon = loadImage(dataFolder() / "assets/icons/dapple-64.png");
    std::vector<unsigned char> topRowFirst;
    for (int y = icon.size.y - 1; y >= 0; --y) {
        const auto row = std::span{icon.bytes}.subspan(y * icon.rowBytes(), icon.rowBytes());
        topRowFirst.insert(topRowFirst.end(), row.begin(), row.end());
    }
    const GLFWimage image{icon.size.x, icon.size.y, topRowFirst.data()};
    glfwSetWindowIcon(window, 1, &image);
}

}  // namespace

struct Window::State {
    explicit State(glm::ivec2 size) : shown{size, nullptr} {}

    InputQueue queue;  // First, as the window may still report as it closes.
    GlfwWindow shown;
    GLFWwindow* handle = shown.get();
    GlfwWindow worker{{1, 1}, &shown};
    std::mutex workerInUse;
    std::atomic<bool> woken = false;

    std::array<GLFWcursor*, 5> cursors{};
    Cursor cursor = Cursor::Arrow;
    std::string title;

    /// From before the window went full screen.
    glm::ivec2 windowedCorner{0};
    glm::ivec2 windowedSize{0};
    glm::ivec2 windowedPoints{0};
};

Window::Window(glm::ivec2 size) : state_{std::make_unique<State>(size)} {
    GLFWwindow* handle = state_->handle;
    glfwMakeContextCurrent(handle);
    gl::loadFunctions(glfwGetProcAddress);
    gl::abortOnMisuse();
    glfwSwapInterval(1);
    state_->cursors = {nullptr, glfwCreateStandardCursor(GLFW_IBEAM_CURSOR),
                       glfwCreateStandardCursor(GLFW_HAND_CURSOR),
                       glfwCreateStandardCursor(GLFW_HRESIZE_CURSOR),
                       glfwCreateStandardCursor(GLFW_VRESIZE_CURSOR)};
    queueInput(handle, state_->queue);
    setIcon(handle);
    centreOnScreen(handle);
    glfwShowWindow(handle);
}

Window::~Window() = default;

std::vector<InputEvent> Window::waitForInput(double seconds) {
    constexpr double longestNap = 3600;
    const double deadline = glfwGetTime() + seconds;
    glfwPollEvents();
    while (state_->queue.empty() && !state_->woken) {
        const double left = deadline - glfwGetTime();
        if (left <= 0) break;
        glfwWaitEventsTimeout(std::min(left, longestNap));
    }
    if (state_->woken.exchange(false)) queueRedraw(state_->handle);
    return std::exchange(state_->queue, {});
}

void Window::wake() const {
    state_->woken = true;
    glfwPostEmptyEvent();
}

void Window::present() { glfwSwapBuffers(state_->handle); }

void Window::withSharedContext(const std::function<void()>& work) const {
    const std::scoped_lock lock(state_->workerInUse);
    glfwMakeContextCurrent(state_->worker.get());
    const std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> release{
        state_->worker.get(), [](GLFWwindow*) { glfwMakeContextCurrent(nullptr); }};
    gl::abortOnMisuse();
    work();
}

glm::ivec2 Window::pixelSize() const { return queryPair(glfwGetFramebufferSize, state_->handle); }

glm::ivec2 Window::restoredSize() const {
    if (fullScreen()) return state_->windowedPoints;
    return glm::round(glm::vec2{pixelSize()} / displayScale());
}

float Window::displayScale() const {
    float scale = 1;
    glfwGetWindowContentScale(state_->handle, &scale, nullptr);
    return scale > 0 ? scale : 1;
}

double Window::refreshSeconds() const {
    GLFWmonitor* monitor = monitorOf(state_->handle);
    const GLFWvidmode* mode = monitor ? glfwGetVideoMode(monitor) : nullptr;
    return 1.0 / std::max(mode ? mode->refreshRate : 0, 60);
}

bool Window::minimised() const {
    return glfwGetWindowAttrib(state_->handle, GLFW_ICONIFIED) == GLFW_TRUE;
}

bool Window::fullScreen() const { return glfwGetWindowMonitor(state_->handle) != nullptr; }

void Window::setFullScreen(bool on) {
    State& state = *state_;
    GLFWmonitor* monitor = monitorOf(state.handle);
    if (on == fullScreen() || !monitor) return;
    if (on) {
        state.windowedCorner = queryPair(glfwGetWindowPos, state.handle);
        state.windowedSize = queryPair(glfwGetWindowSize, state.handle);
        state.windowedPoints = restoredSize();
        const GLFWvidmode& mode = *glfwGetVideoMode(monitor);
        glfwSetWindowMonitor(state.handle, monitor, 0, 0, mode.width, mode.height, GLFW_DONT_CARE);
    } else {
        glfwSetWindowMonitor(state.handle, nullptr, state.windowedCorner.x, state.windowedCorner.y,
                             state.windowedSize.x, state.windowedSize.y, GLFW_DONT_CARE);
    }
}

void Window::setTitle(const std::string& title) {
    if (std::exchange(state_->title, title) != title)
        glfwSetWindowTitle(state_->handle, title.c_str());
}

void Window::setCursor(Cursor cursor) {
    if (std::exchange(state_->cursor, cursor) != cursor)
        glfwSetCursor(state_->handle, state_->cursors.at(static_cast<std::size_t>(cursor)));
}

std::string Window::clipboard() const {
    const char* text = glfwGetClipboardString(state_->handle);
    return text ? text : "";
}

void Window::setClipboard(const std::string& text) {
    glfwSetClipboardString(state_->handle, text.c_str());
}

}  // namespace dapple
