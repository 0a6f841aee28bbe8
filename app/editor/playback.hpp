// The playback clock. Its time is no part of the document, so playing is never an edit.
#pragma once

#include "scene/scene.hpp"

namespace dapple {

struct Playback {
    double time = 0;
    double speed = 1;
    bool playing = true;
    bool returning = false;  ///< On the way back of a ping-pong.
    bool autoKey = false;    ///< Changing a number gives it a key.

    /// Moves on by `seconds` of the clock on the wall, if playing.
    void advance(double seconds, const Timeline& timeline);
};

}  // namespace dapple
