// OpenGL without a window or a display, through EGL.
#pragma once

#include <functional>

namespace dapple {

/// Makes an OpenGL 3.3 or later core context current on this thread, on a GPU if there is one.
class HeadlessContext {
public:
    /// Fails if no driver offers one.
    HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

    /// Runs `work` on the calling thread with a context current that shares this one's objects.
    void withSharedContext(const std::function<void()>& work);

private:
    bool start(void* display);

    void* display_ = nullptr;
    void* config_ = nullptr;
    void* context_ = nullptr;
};

}  // namespace dapple
