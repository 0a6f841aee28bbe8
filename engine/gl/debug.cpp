#include "gl/debug.hpp"

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string_view>

#include "gl/api.hpp"

namespace dapple::gl {
namespace {

void GLAD_API_PTR onDebugMessage(GLenum source, GLenum type, GLuint /*id*/, GLenum /*severity*/,
                                 GLsizei /*length*/, const GLchar* text, const void* /*data*/) {
    const bool wrong = type == GL_DEBUG_TYPE_ERROR || type == GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR;
    // A user's broken shader and a lack of memory are no misuse: each gets a message elsewhere.
    const bool expected = source == GL_DEBUG_SOURCE_SHADER_COMPILER ||
                          std::string_view{text}.starts_with("GL_OUT_OF_MEMORY");
    if (!wrong || expected) return;
    std::ofstream{std::getenv(debugVariable), std::ios::app} << text << '\n';
    std::cerr << "OpenGL: " << text << '\n';
    std::abort();
}

}  // namespace

bool debugWanted() { return std::getenv(debugVariable) != nullptr; }

void abortOnMisuse() {
    if (!debugWanted() || GLAD_GL_KHR_debug == 0) return;
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);  // So that the stack shows the call to blame.
    glDebugMessageCallback(onDebugMessage, nullptr);
}

}  // namespace dapple::gl
