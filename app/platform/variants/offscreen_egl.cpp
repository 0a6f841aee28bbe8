#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <span>

#include "base/problem.hpp"
#include "gl/debug.hpp"
#include "platform/offscreen_context.hpp"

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

struct EglContext {
    EGLDisplay display = EGL_NO_DISPLAY;
    EGLConfig config = nullptr;
    EGLContext handle = EGL_NO_CONTEXT;

    bool makeCurrent() const {
        eglBindAPI(EGL_OPENGL_API);
        return eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, handle) == EGL_TRUE;
    }
};

/// A new context on the display of `like`, which shares its objects if it has a handle. Drivers
/// answer a request for 3.3 with the latest version that they have.
std::optional<EglContext> createCurrentLike(const EglContext& like) {
    const std::array<EGLint, 9> attributes{EGL_CONTEXT_MAJOR_VERSION,
                                           3,
                                           EGL_CONTEXT_MINOR_VERSION,
                                           3,
                                           EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                           EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                           EGL_CONTEXT_OPENGL_DEBUG,
                                           gl::debugWanted() ? EGL_TRUE : EGL_FALSE,
                                           EGL_NONE};
    eglBindAPI(EGL_OPENGL_API);
    EglContext context = like;
    context.handle = eglCreateContext(like.display, like.config, like.handle, attributes.data());
    if (context.handle == EGL_NO_CONTEXT) return std::nullopt;
    if (context.makeCurrent()) return context;
    eglDestroyContext(context.display, context.handle);
    return std::nullopt;
}

/// A display stays initialised: EGL shares it among all the contexts of the process.
std::optional<EglContext> createCurrentOnBestDevice() {
    constexpr std::array<EGLint, 5> wanted{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE,
                                           EGL_OPENGL_BIT, EGL_NONE};
    for (const EglPlatform& platform : eglPlatforms()) {
        EglContext like{eglGetPlatformDisplay(platform.kind, platform.device, nullptr)};
        EGLint configs = 0;
        if (eglInitialize(like.display, nullptr, nullptr) == EGL_TRUE)
            eglChooseConfig(like.display, wanted.data(), &like.config, 1, &configs);
        if (configs == 0) continue;
        if (auto context = createCurrentLike(like)) return context;
    }
    return std::nullopt;
}

}  // namespace

/// The context is made at its first use, so that the thread that uses it waits for the driver.
struct OffscreenContext::State {
    const State* sharing = nullptr;
    std::optional<EglContext> context;
};

OffscreenContext::OffscreenContext(const OffscreenContext* sharing)
    : state_{std::make_unique<State>()} {
    if (sharing) state_->sharing = sharing->state_.get();
}

OffscreenContext::~OffscreenContext() {
    if (state_->context) eglDestroyContext(state_->context->display, state_->context->handle);
}

gl::Loader OffscreenContext::loader() { return eglGetProcAddress; }

void OffscreenContext::makeCurrent() {
    auto& [sharing, context] = *state_;
    if (context && context->makeCurrent()) return;
    context = sharing ? createCurrentLike(sharing->context.value()) : createCurrentOnBestDevice();
    if (!context)
        fail({},
             "no EGL driver offers OpenGL 3.3; install your GPU's driver, or Mesa to render "
             "without a GPU (on Debian and Ubuntu: libegl-mesa0 and libgl1-mesa-dri)");
}

void OffscreenContext::release() {
    eglMakeCurrent(state_->context->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglReleaseThread();
}

}  // namespace dapple
