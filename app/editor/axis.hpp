// An axis of the timeline: between times or values and pixels, and where its ticks go.
#pragma once

#include <vector>

namespace dapple {

struct Span {
    double low = 0;
    double high = 1;

    double length() const { return high - low; }
    /// Grown by this share of its length at each end.
    Span padded(double share) const { return {low - share * length(), high + share * length()}; }
    Span shifted(double by) const { return {low + by, high + by}; }
    /// `factor` times as short, with `fixed` staying where it is. It stops at sensible lengths.
    Span zoomed(double fixed, double factor) const;
};

struct Axis {
    Span span;
    float lowPixel = 0;
    float highPixel = 1;

    /// Stays finite and near the window, however far outside the span `value` lies.
    float pixelOf(double value) const;
    double valueAt(float pixel) const;
    double perPixel() const;
    /// Multiples of 1, 2 or 5 times a power of ten, at least `gap` pixels apart.
    std::vector<double> ticks(float gap) const;
};

}  // namespace dapple
