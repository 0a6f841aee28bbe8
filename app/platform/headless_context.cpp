#include "platform/headless_context.hpp"

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <algorithm>
#include <array>
#include <memory>

#include "base/problem.hpp"
#include "gl/debug.hpp"
#include "gl/driver.hpp"

namespace dapple {
namespace {

struct EglPlatform {
    EGLenum kind;
    void* device;
};

/// GPUs come first. Then Mesa's own choice, which is a software renderer where there is no GPU.
std::vector<EglPlatform> eglPlatforms() {
    const auto queryDevices =
        reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    const auto queryText = reinterpret_cast<PFNEGLQUERYDEVICESTRINGEXTPROC>(
        eglGetProcAddress("eglQueryDeviceStringEXT"));
    std::array<EGLDeviceEXT, 32> devices{};
    EGLint count = 0;
    if (queryDevices && queryText) queryDevices(devices.size(), devices.data(), &count);

    std::vector<EglPlatform> platforms{{EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY}};
    auto gpus = 0;
    for (EGLDeviceEXT device : std::span{devices}.first(count)) {
        const char* extensions = queryText(device, EGL_EXTENSIONS);
        const bool software =
            extensions != nullptr &&
            std::string_view{extensions}.find("EGL_MESA_device_software") != std::string_view::npos;
        platforms.insert(software ? platforms.end() : platforms.begin() + gpus++,
                         {EGL_PLATFORM_DEVICE_EXT, device});
    }
    return platforms;
}

/// Null on failure. Drivers answer a request for 3.3 with the latest version that they have.
EGLContext makeCurrentContext(EGLDisplay display, EGLConfig config, EGLContext shared) {
    const EGLint debug = gl::debugWanted() ? EGL_TRUE : EGL_FALSE;
    const std::array<EGLint, 9> attributes{EGL_CONTEXT_MAJOR_VERSION,
                                           3,
                                           EGL_CONTEXT_MINOR_VERSION,
                                           3,
                                           EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                           EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                           EGL_CONTEXT_OPENGL_DEBUG,
                                           debug,
                                           EGL_NONE};
    eglBindAPI(EGL_OPENGL_API);
    EGLContext context = eglCreateContext(display, config, shared, attributes.data());
    if (context == EGL_NO_CONTEXT) return nullptr;
    if (eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE)
        return context;
    eglDestroyContext(display, context);
    return nullptr;
}

void releaseContext(EGLDisplay display, EGLContext context) {
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display, context);
    eglReleaseThread();
}

}  // namespace

HeadlessContext::HeadlessContext() {
    const bool started = std::ranges::any_of(eglPlatforms(), [this](const EglPlatform& platform) {
        return start(eglGetPlatformDisplay(platform.kind, platform.device, nullptr));
    });
    if (!started)
        fail({},
             "no EGL driver offers OpenGL 3.3; install your GPU's driver, or Mesa to render "
             "without a GPU (on Debian and Ubuntu: libegl-mesa0 and libgl1-mesa-dri)");
    gl::loadFunctions(eglGetProcAddress);
    gl::abortOnMisuse();
}

// The display stays initialised: EGL shares it among all the contexts of the process.
HeadlessContext::~HeadlessContext() { releaseContext(display_, context_); }

bool HeadlessContext::start(void* display) {
    constexpr std::array<EGLint, 5> wanted{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE,
                                           EGL_OPENGL_BIT, EGL_NONE};
    EGLint configs = 0;
    if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) != EGL_TRUE ||
        eglChooseConfig(display, wanted.data(), &config_, 1, &configs) != EGL_TRUE || configs == 0)
        return false;
    display_ = display;
    context_ = makeCurrentContext(display_, config_, EGL_NO_CONTEXT);
    return context_ != nullptr;
}

void HeadlessContext::withSharedContext(const std::function<void()>& work) {
    const auto release = [this](EGLContext context) { releaseContext(display_, context); };
    const std::unique_ptr<void, decltype(release)> shared{
        makeCurrentContext(display_, config_, context_), release};
    if (!shared) fail({}, "the driver gave no second OpenGL context");
    gl::abortOnMisuse();
    work();
}

}  // namespace dapple
