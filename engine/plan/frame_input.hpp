// Everything from outside a scene that a frame depends on.
#pragma once

#include <bitset>
#include <glm/glm.hpp>

namespace dapple {

/// By JavaScript key code, as shaders from the web expect.
struct Keyboard {
    std::bitset<256> held;
    std::bitset<256> pressed;  ///< Went down in this frame.
    std::bitset<256> toggled;
    bool operator==(const Keyboard&) const = default;
};

struct FrameInput {
    double time = 0;
    glm::ivec2 size{1280, 720};  ///< In pixels, with any enlargement already applied.
    float pixelScale = 1;        ///< Multiplies the lengths that shaders mark `px`.
    /// In pixels from the bottom left: xy is the last dragged position and |zw| where the press
    /// began. z is positive while the button is held, w only in the press's first frame.
    glm::vec4 mouse{0};
    Keyboard keyboard;
    glm::vec4 date{2000, 1, 1, 0};  ///< Year, month from 1, day, seconds since midnight.
    bool operator==(const FrameInput&) const = default;
};

}  // namespace dapple
