#include "gl/driver.hpp"

#include <algorithm>

#include "base/problem.hpp"
#include "gl/api.hpp"

namespace dapple::gl {
namespace {

std::string textState(GLenum name) { return reinterpret_cast<const char*>(glGetString(name)); }

}  // namespace

void loadFunctions(Loader loader) {
    static const int version = gladLoadGL(loader);
    if (version == 0) fail({}, "the OpenGL driver could not be loaded");
    if (GLAD_GL_VERSION_3_3 == 0)
        fail({}, "Dapple needs OpenGL 3.3, and this driver has {}", textState(GL_VERSION));
}

Driver currentDriver() {
    const int version = integerState(GL_MAJOR_VERSION) * 10 + integerState(GL_MINOR_VERSION);
    return {.renderer = textState(GL_RENDERER),
            .version = textState(GL_VERSION),
            .maxSide =
                std::min(integerState(GL_MAX_TEXTURE_SIZE), integerState(GL_MAX_RENDERBUFFER_SIZE)),
            .maxSamples = std::min(integerState(GL_MAX_COLOR_TEXTURE_SAMPLES),
                                   integerState(GL_MAX_DEPTH_TEXTURE_SAMPLES)),
            .compute = version >= 43 && GLAD_GL_ARB_compute_shader != 0 &&
                       GLAD_GL_ARB_shader_image_load_store != 0,
            .tessellation = version >= 40 && GLAD_GL_ARB_tessellation_shader != 0};
}

void flush() { glFlush(); }
void finish() { glFinish(); }

void checkErrors() {
    const GLenum error = glGetError();
    if (error == GL_OUT_OF_MEMORY)
        fail({}, "the graphics driver ran out of memory; try a smaller size or fewer samples");
    if (error != GL_NO_ERROR)
        fail({}, "the graphics driver refused a command (OpenGL error {:#06x})", error);
}

void clearWindow(int width, int height, float red, float green, float blue) {
    // ImGui restores the program that it finds, which is an error if that one has been deleted.
    glUseProgram(0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, width, height);
    glClearColor(red, green, blue, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

}  // namespace dapple::gl
