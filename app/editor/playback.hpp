// The playback clock. Its time is no part of the document, so playing is never an edit.
#pragma once

#include "scene/scene.hpp"

namespace dapple {

/// The time of the frame that is nearest to `time`.
double nearestFrame(const Timeline& timeline, double time);

struct Playback {
    double time = 0;
    double speed = 1;
    bool playing = true;
    bool insisted = false;   ///< The user pressed Play, so it runs even if nothing moves.
    bool returning = false;  ///< On the way back of a ping-pong.
    bool autoKey = false;    ///< Changing a number gives it a key.

    /// Moves on by `seconds` of the clock on the wall, if playing.
    void advance(double seconds, const Timeline& timeline);
    /// From the start, if it has played once to the end.
    void play(const Timeline& timeline);
    /// Comes to rest on a frame, so that keys set there are on frames too.
    void pause(const Timeline& timeline);
    /// Both stop playback.
    void seek(double to);
    void step(int frames, const Timeline& timeline);
};

}  // namespace dapple
