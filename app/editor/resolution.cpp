#include "editor/resolution.hpp"

#include <algorithm>
#include <cmath>

namespace dapple {

int Resolution::divisor(bool steering) const { return steering ? wanted_ : 1; }

void Resolution::record(int used, double seconds) {
    constexpr double budget = 1.0 / 20;
    constexpr double coarsest = 6;
    // Time grows with the pixel count, which is the square of the divisor.
    const double needed = used * std::sqrt(seconds / budget);
    const int fitting = static_cast<int>(std::clamp(std::ceil(needed), 1.0, coarsest));
    // One slow frame may be a compile, and a frame that only just fits would flip back and forth.
    slowFrames_ = fitting > wanted_ ? slowFrames_ + 1 : 0;
    const bool amplyFast = needed < 0.8 * (wanted_ - 1);
    if (slowFrames_ >= 2 || amplyFast) wanted_ = fitting;
}

}  // namespace dapple
