#include "platform/glfw_window.hpp"

#include "base/problem.hpp"
#include "gl/debug.hpp"

namespace dapple {
namespace {

#ifdef DAPPLE_EGL
constexpr std::string_view noDisplay = "cannot open a window (`dapple render` needs none)";
#else
constexpr std::string_view noDisplay =
    "cannot open a window, which a build without EGL always needs";
#endif

[[noreturn]] void failWithGlfwCause(std::string_view what) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    fail({}, "{}: {}", what, cause ? cause : "no cause given");
}

/// Terminating destroys every cursor too.
struct GlfwLibrary {
    GlfwLibrary() {
        glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
        if (glfwInit() == GLFW_FALSE) failWithGlfwCause(noDisplay);
    }
    GlfwLibrary(const GlfwLibrary&) = delete;
    GlfwLibrary& operator=(const GlfwLibrary&) = delete;
    ~GlfwLibrary() { glfwTerminate(); }
};

std::shared_ptr<GlfwLibrary> sharedLibrary() {
    static std::weak_ptr<GlfwLibrary> started;
    std::shared_ptr<GlfwLibrary> library = started.lock();
    if (!library) started = library = std::make_shared<GlfwLibrary>();
    return library;
}

GLFWwindow* createHiddenWindow(glm::ivec2 size, GLFWwindow* sharing) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);  // macOS has no other core context.
    glfwWindowHint(GLFW_OPENGL_DEBUG_CONTEXT, gl::debugWanted() ? GLFW_TRUE : GLFW_FALSE);
    // The scene has its own buffers: the window shows only flat pictures.
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    // By these names a desktop matches the window with dapple.desktop.
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "dapple");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "dapple");
#ifdef GLFW_WAYLAND_APP_ID  // Since GLFW 3.4.
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "dapple");
#endif
    GLFWwindow* window = glfwCreateWindow(size.x, size.y, "Dapple", nullptr, sharing);
    if (!window) failWithGlfwCause("cannot open a window with OpenGL 3.3");
    return window;
}

}  // namespace

GlfwWindow::GlfwWindow(glm::ivec2 size, const GlfwWindow* sharing)
    : library_{sharedLibrary()},
      handle_{createHiddenWindow(size, sharing ? sharing->get() : nullptr), glfwDestroyWindow} {}

glm::ivec2 queryPair(void (*query)(GLFWwindow*, int*, int*), GLFWwindow* window) {
    glm::ivec2 pair{0};
    query(window, &pair.x, &pair.y);
    return pair;
}

}  // namespace dapple
