// What a window gives a renderer so that it never keeps the user waiting.
#pragma once

#include <functional>

namespace dapple {

struct Interactive {
    /// Runs `work` on the calling thread with a context current that shares the renderer's objects.
    std::function<void(const std::function<void()>& work)> withSharedContext;
    /// Called from another thread when rendering again would give a better picture.
    std::function<void()> wake;
};

}  // namespace dapple
