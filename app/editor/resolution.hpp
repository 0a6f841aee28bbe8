// How much to shrink the preview so that a gesture on a slow scene can still be steered.
#pragma once

namespace dapple {

class Resolution {
public:
    /// The preview's sides are divided by this for the next frame.
    int divisor(bool steering) const;
    /// Learns from a frame that was drawn at `used` and took `seconds`.
    void record(int used, double seconds);

private:
    int wanted_ = 1;
    int slowFrames_ = 0;
};

}  // namespace dapple
