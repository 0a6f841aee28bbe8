#include "editor/playback.hpp"

#include <cmath>

namespace dapple {

double nearestFrame(const Timeline& timeline, double time) {
    return std::round(time * timeline.framesPerSecond) / timeline.framesPerSecond;
}

void Playback::play(const Timeline& timeline) {
    if (timeline.repeat == Repeat::Once && time >= timeline.duration) time = 0;
    playing = insisted = true;
}

void Playback::pause(const Timeline& timeline) {
    if (playing) seek(nearestFrame(timeline, time));
}

void Playback::seek(double to) {
    time = to;
    playing = insisted = returning = false;
}

void Playback::step(int frames, const Timeline& timeline) {
    seek(std::max(nearestFrame(timeline, time + frames / timeline.framesPerSecond), 0.0));
}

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
