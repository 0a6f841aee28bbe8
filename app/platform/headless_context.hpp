// OpenGL for a program that opens no window.
#pragma once

#include "platform/offscreen_context.hpp"

namespace dapple {

/// Makes a context current on the main thread, on a GPU if there is one, and loads OpenGL.
class HeadlessContext : public OffscreenContext {
public:
    /// Fails if no driver offers OpenGL 3.3.
    HeadlessContext();
    ~HeadlessContext() { release(); }
};

}  // namespace dapple
