// Times one frame's worth of tracks: 200 of them, with 100 keys each.
#include "scene/tracks.hpp"

#include <chrono>
#include <cmath>

int main() {
    using namespace dapple;
    constexpr int frames = 20000;
    Parameters parameters;
    Settings settings;
    for (int track = 0; track < 200; ++track) {
        parameters.push_back({.name = fmt::format("uTrack{}", track), .initial = Numbers(3)});
        Keys keys;
        for (int key = 0; key < 100; ++key)
            setKey(keys, {key * 0.1, Numbers(3, std::sin(static_cast<float>(key * track)))});
        settings[parameters.back().name] = keys;
    }

    Problems problems;
    double sum = 0;
    const auto start = std::chrono::steady_clock::now();
    for (int frame = 0; frame < frames; ++frame) {
        const Values values = valuesAt(parameters, settings, {frame * 10.0 / frames}, problems);
        sum += std::get<Numbers>(values.rbegin()->second)[0];
    }
    const std::chrono::duration<double, std::milli> spent =
        std::chrono::steady_clock::now() - start;
    const double each = spent.count() / frames;
    fmt::print(
        "200 tracks of 100 vec3 keys: {:.4f} ms, {:.2f}% of a 60 Hz frame (checksum {:.1f})\n",
        each, each * 60 / 10, sum);
}
