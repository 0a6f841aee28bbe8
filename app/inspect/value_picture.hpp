// Pictures of numbers, which may be negative, huge or not finite, and how to show them as colours.
#pragma once

#include <functional>

#include "base/image.hpp"
#include "glsl/probe.hpp"

namespace dapple {

struct ValuePicture {
    Image floats;
    std::function<PixelValue(glm::vec4)> decode;

    /// `pixel` counts from the bottom left. Outside the picture there is no value.
    PixelValue at(glm::ivec2 pixel) const;
};

/// Of the finite components that colours can show, which are the first three. Nothing without any.
std::optional<Range> rangeOf(const ValuePicture& picture);
/// `range` runs from black to white, and one component is grey. A pixel without a value is
/// transparent, and one that is not finite has a warning colour.
Image colorize(const ValuePicture& picture, Range range);

/// Magenta where `floats` has a NaN, yellow for infinity, and else transparent. Nothing if all of
/// it is finite.
std::optional<Image> markNonFinite(const Image& floats);

/// The fewest digits that give this very float.
std::string exactText(float number);
/// The components, parted by blanks.
std::string exactText(const PixelValue& value);

}  // namespace dapple
