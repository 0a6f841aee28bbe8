#include "editor/axis.hpp"

#include <algorithm>
#include <cmath>

namespace dapple {

Span Span::zoomed(double fixed, double factor) const {
    const double scale = std::clamp(length() / factor, 0.01, 1e10) / length();
    return {fixed + (low - fixed) * scale, fixed + (high - fixed) * scale};
}

float Axis::pixelOf(double value) const {
    const double share = std::clamp((value - span.low) / span.length(), -100.0, 100.0);
    return static_cast<float>(lowPixel + share * (highPixel - lowPixel));
}

double Axis::valueAt(float pixel) const {
    return span.low + (pixel - lowPixel) * std::copysign(perPixel(), highPixel - lowPixel);
}

double Axis::perPixel() const {
    return span.length() / std::max(std::abs(highPixel - lowPixel), 1.0f);
}

std::vector<double> Axis::ticks(float gap) const {
    const double least = gap * perPixel();
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    double step = 10 * power;
    for (const double multiple : {5.0, 2.0, 1.0})
        if (multiple * power >= least) step = multiple * power;
    const double first = std::ceil(span.low / step);
    std::vector<double> found;
    for (int i = 0; i <= span.length() / step && (first + i) * step <= span.high; ++i)
        found.push_back((first + i) * step);
    return found;
}

}  // namespace dapple
