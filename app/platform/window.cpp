#include "platform/window.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <array>
#include <atomic>
#include <cmath>
#include <mutex>
#include <utility>

#include "gl/debug.hpp"
#include "gl/driver.hpp"
#include "platform/key_names.hpp"

namespace dapple {
namespace {

using EventQueue = std::vector<InputEvent>;

[[noreturn]] void failWithGlfwCause(std::string_view what) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    fail({}, "{}: {}", what, cause ? cause : "no cause given");
}

/// Terminating destroys every window and cursor.
struct GlfwLibrary {
    GlfwLibrary() {
        glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
        if (glfwInit() == GLFW_FALSE)
            failWithGlfwCause("cannot open a window (`dapple render` needs none)");
    }
    GlfwLibrary(const GlfwLibrary&) = delete;
    GlfwLibrary& operator=(const GlfwLibrary&) = delete;
    ~GlfwLibrary() { glfwTerminate(); }
};

GLFWwindow* createHiddenWindow(glm::ivec2 size, GLFWwindow* share) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_OPENGL_DEBUG_CONTEXT, gl::debugWanted() ? GLFW_TRUE : GLFW_FALSE);
    // The scene has its own buffers: the window shows only flat pictures.
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "dapple");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "dapple");
    GLFWwindow* window = glfwCreateWindow(size.x, size.y, "Dapple", nullptr, share);
    if (!window) failWithGlfwCause("cannot open a window with OpenGL 3.3");
    return window;
}

glm::ivec2 queryPair(void (*query)(GLFWwindow*, int*, int*), GLFWwindow* window) {
    glm::ivec2 pair{0};
    query(window, &pair.x, &pair.y);
    return pair;
}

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
    auto& queue = *static_cast<EventQueue*>(glfwGetWindowUserPointer(window));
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

struct Window::State {
    GlfwLibrary library;
    GLFWwindow* handle = nullptr;
    GLFWwindow* worker = nullptr;
    std::mutex workerInUse;
    EventQueue queue;
    std::atomic<bool> woken = false;

    std::array<GLFWcursor*, 5> cursors{};
    Cursor cursor = Cursor::Arrow;
    std::string title;

    /// From before the window went full screen.
    glm::ivec2 windowedCorner{0};
    glm::ivec2 windowedSize{0};
    glm::ivec2 windowedPoints{0};
};

Window::Window(glm::ivec2 size) : state_{std::make_unique<State>()} {
    GLFWwindow* handle = state_->handle = createHiddenWindow(size, nullptr);
    state_->worker = createHiddenWindow({1, 1}, handle);
    glfwMakeContextCurrent(handle);
    gl::loadFunctions(glfwGetProcAddress);
    gl::abortOnMisuse();
    glfwSwapInterval(1);
    state_->cursors = {nullptr, glfwCreateStandardCursor(GLFW_IBEAM_CURSOR),
                       glfwCreateStandardCursor(GLFW_HAND_CURSOR),
                       glfwCreateStandardCursor(GLFW_HRESIZE_CURSOR),
                       glfwCreateStandardCursor(GLFW_VRESIZE_CURSOR)};
    glfwSetWindowUserPointer(handle, &state_->queue);
    listenForInput(handle);
    listenForDamage(handle);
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
    if (state_->woken.exchange(false)) enqueue(state_->handle);
    return std::exchange(state_->queue, {});
}

void Window::wake() const {
    state_->woken = true;
    glfwPostEmptyEvent();
}

void Window::present() { glfwSwapBuffers(state_->handle); }

void Window::withSharedContext(const std::function<void()>& work) const {
    const std::scoped_lock lock(state_->workerInUse);
    glfwMakeContextCurrent(state_->worker);
    const std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> release{
        state_->worker, [](GLFWwindow*) { glfwMakeContextCurrent(nullptr); }};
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
