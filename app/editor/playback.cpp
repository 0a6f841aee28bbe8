#include "editor/playback.hpp"

#include <cmath>

namespace dapple {

void Playback::advance(double seconds, const Timeline& timeline) {
    const double end = timeline.duration;
    if (!playing || end <= 0) return;
    const double step = seconds * speed;
    if (timeline.repeat == Repeat::PingPong) {
        // Unfolded, a ping-pong is a loop of twice the length.
        const double unfolded = std::fmod((returning ? 2 * end - time : time) + step, 2 * end);
        returning = unfolded > end;
        time = returning ? 2 * end - unfolded : std::max(unfolded, 0.0);
    } else if (timeline.repeat == Repeat::Loop) {
        time = std::fmod(time + step, end);
    } else {
        time = std::min(time + step, end);
        playing = time < end;
    }
}

}  // namespace dapple
