#include "render/trial.hpp"

#include <algorithm>
#include <chrono>

#include "gl/driver.hpp"

namespace dapple {
namespace {

constexpr double longestFrame = 8;
// A busy machine can add this much to any draw, so less than this proves nothing.
constexpr double convincingTime = 0.08;

double areaOf(glm::ivec2 size) { return static_cast<double>(size.x) * size.y; }

}  // namespace

double secondsFor(const std::function<void()>& work) {
    gl::finish();
    const auto start = std::chrono::steady_clock::now();
    work();
    gl::finish();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

std::optional<double> secondsIfRunaway(const std::function<double(glm::ivec2 size)>& timeAt,
                                       glm::ivec2 size) {
    timeAt({1, 1});  // The first draw also compiles.
    const double withoutPixels = timeAt({1, 1});
    for (int side = 12; side < std::max(size.x, size.y); side *= 2) {
        const glm::ivec2 part = glm::min(size, side);
        double seconds = timeAt(part) - withoutPixels;
        if (seconds >= convincingTime) seconds = std::min(seconds, timeAt(part) - withoutPixels);
        const double whole = seconds * areaOf(size) / areaOf(part);
        if (whole < longestFrame) break;
        if (seconds >= convincingTime) return whole;
    }
    return std::nullopt;
}

}  // namespace dapple
