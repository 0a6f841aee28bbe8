// What the current OpenGL context can do.
#pragma once

#include <cstdint>
#include <string>

namespace dapple::gl {

using Function = void (*)();
using Loader = Function (*)(const char* name);

/// Needs a context current, and fails if it is older than OpenGL 3.3. Only the first call loads:
/// the functions serve every context, and another thread may be calling them.
void loadFunctions(Loader loader);

struct Driver {
    std::string renderer;
    std::string version;
    int maxSide = 0;  ///< Of a texture or a render target, in pixels.
    int maxSamples = 1;
    bool compute = false;
    bool tessellation = false;
};

Driver currentDriver();

/// Starts on what has been asked of this context, without waiting.
void flush();
/// Waits until everything asked of this context is done.
void finish();
/// Fails with the first error that the context has recorded, such as running out of memory.
void checkErrors();
/// Binds the window's own framebuffer and fills it.
void clearWindow(int width, int height, float red, float green, float blue);

/// How many OpenGL objects the wrappers of this folder own now.
std::int64_t liveObjects();

}  // namespace dapple::gl
