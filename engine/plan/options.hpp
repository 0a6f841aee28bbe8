// Choices about how a frame is computed and which step of it is shown.
#pragma once

#include <cstddef>
#include <optional>

namespace dapple {

/// How stencil stages run. Automatic times both on the driver at hand.
enum class StencilPath { Automatic, Compute, Fragment };

enum class Channel {
    Color,
    Depth,    ///< Eye-space distance along the view direction, in r, g and b of a float picture.
    Normals,  ///< Eye space, as n * 0.5 + 0.5.
};

struct PlanOptions {
    bool fuse = true;
    StencilPath path = StencilPath::Automatic;
    Channel channel = Channel::Color;
    std::optional<std::size_t> effectCount;  ///< Stops after so many entries of the stack.
    /// Makes every buffer 32-bit float, and keeps what shaders write as it is: not clamped, not
    /// made opaque, not antialiased.
    bool rawFloats = false;
    bool operator==(const PlanOptions&) const = default;
};

}  // namespace dapple
