#include "editor/slider_scale.hpp"

#include <algorithm>
#include <cmath>

namespace dapple {
namespace {

/// A scale on which the slider is even. A logarithmic range that touches zero has no logarithm;
/// asinh is one far from zero, and linear near it.
struct Warp {
    explicit Warp(const SliderScale& scale)
        : linear{!scale.logarithmic || scale.range.min == scale.range.max},
          positive{scale.range.min > 0},
          knee{std::max(-scale.range.min, scale.range.max) / 100.0} {}

    double forward(double value) const {
        if (linear) return value;
        return positive ? std::log(value) : std::asinh(value / knee);
    }
    double backward(double warped) const {
        if (linear) return warped;
        return positive ? std::exp(warped) : std::sinh(warped) * knee;
    }

    bool linear;
    bool positive;
    double knee;
};

}  // namespace

double SliderScale::positionOf(double value) const {
    if (value <= range.min) return 0;
    if (value >= range.max) return 1;
    const Warp warp(*this);
    const double start = warp.forward(range.min);
    return (warp.forward(value) - start) / (warp.forward(range.max) - start);
}

double SliderScale::valueAt(double position) const {
    if (position <= 0) return range.min;
    if (position >= 1) return range.max;
    const Warp warp(*this);
    return warp.backward(std::lerp(warp.forward(range.min), warp.forward(range.max), position));
}

double roundedWithin(double value, double tolerance) {
    if (tolerance <= 0) return value;
    const double step = std::pow(10.0, std::floor(std::log10(2 * tolerance)));
    return std::round(value / step) * step + 0.0;  // Adding zero turns -0 into 0.
}

std::string shortNumber(double value, int digits) {
    const double size = std::abs(value);
    if (size < 1e-7) return "0";
    if (size >= 1e7) return fmt::format("{:.{}g}", value, digits);
    const int before = static_cast<int>(std::floor(std::log10(size))) + 1;
    std::string text = fmt::format("{:.{}f}", value, std::max(digits - before, 0));
    if (text.find('.') == std::string::npos) return text;
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') text.pop_back();
    return text;
}

}  // namespace dapple
