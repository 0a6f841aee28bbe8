#include "gl/window_blend.hpp"

#include <glad/gl.h>

namespace dapple::gl {

void blendOpaque() { glDisable(GL_BLEND); }

void blendPremultiplied() {
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

}  // namespace dapple::gl
