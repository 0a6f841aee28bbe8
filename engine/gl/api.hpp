// OpenGL itself, for this folder's sources alone.
#pragma once

#include <glad/gl.h>

#include "gl/owned.hpp"

namespace dapple::gl {

/// A new object of a kind that has glGen and glDelete functions.
template <auto& Generate, auto& Delete>
Owned generate() {
    GLuint name = 0;
    Generate(1, &name);
    return {name, [](unsigned owned) { Delete(1, &owned); }};
}

inline int integerState(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

}  // namespace dapple::gl
