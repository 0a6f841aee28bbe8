// An OpenGL 3.3 or later core context that shows nothing: through EGL, which needs no display, or
// in a hidden window where the build has no EGL.
#pragma once

#include <functional>
#include <memory>

#include "gl/driver.hpp"

namespace dapple {

/// Only the main thread may make or destroy one. Any thread may use it.
class OffscreenContext {
public:
    /// It shares the objects of `sharing`, which must have been current.
    explicit OffscreenContext(const OffscreenContext* sharing = nullptr);
    ~OffscreenContext();

    /// Runs `work` on the calling thread with this context current. OpenGL's functions must have
    /// been loaded, by a Window or a HeadlessContext. Fails if no driver offers such a context.
    void use(const std::function<void()>& work);

protected:
    static gl::Loader loader();
    void makeCurrent();
    void release();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace dapple
