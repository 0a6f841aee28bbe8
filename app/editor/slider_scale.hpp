// Where a value sits on a slider, and how numbers are rounded and shown there.
#pragma once

#include <string>

#include "glsl/parameter.hpp"

namespace dapple {

struct SliderScale {
    Range range;
    bool logarithmic = false;

    /// From 0 to 1.
    double positionOf(double value) const;
    double valueAt(double position) const;
};

/// The shortest decimal that is within `tolerance` of `value`, so that a drag gives 0.25 and not
/// 0.2499871.
double roundedWithin(double value, double tolerance);

/// With at most `digits` significant digits, apart from those before the point.
std::string shortNumber(double value, int digits);

}  // namespace dapple
