// A finished frame, and reading it back.
#pragma once

#include <memory>

#include "base/problem.hpp"
#include "gl/texture.hpp"

namespace dapple {

struct PassReport {
    std::string name;  ///< Such as "sobel + greyscale + vignette".
    std::string kind;  ///< "scene", "fragment" or "compute".
    glm::ivec2 size{0};
    bool ran = false;         ///< False when an earlier result was reused.
    double milliseconds = 0;  ///< Only with `timePasses`.
};

struct Rendered {
    /// Premultiplied alpha; never null. It is not drawn over while someone holds it.
    std::shared_ptr<const gl::Texture> picture;
    /// A broken shader is named here. Its last good version stands in, or else it is left out.
    Problems problems;
    std::vector<PassReport> passes;
    bool opaque = true;
    bool changed = false;         ///< Some pass ran.
    bool usesTime = false;        ///< A shader reads the time, the frame, the date or its own past.
    bool usesInput = false;       ///< A shader reads the mouse or the keyboard.
    bool hasFeedback = false;     ///< Its buffers would not survive a change of size whole.
    bool refusedRunaway = false;  ///< A shader was too slow to draw: see Renderer::allowRunaways().
    /// Below 1 the picture is a stand-in, while a program compiles or feedback is replayed: call
    /// again. Always 1 unless the renderer is interactive.
    float progress = 1;
};

/// The picture as a PNG holds it: bytes, with straight alpha.
Image readPicture(const Rendered& rendered);
/// The stored values of a rectangle, exactly, as floats.
Image readFloats(const gl::Texture& texture, glm::ivec2 corner, glm::ivec2 size);

}  // namespace dapple
