// The value of the pixel under the pointer, and the magnifier around it.
#pragma once

#include "inspect/lens.hpp"
#include "ui/lab.hpp"

namespace dapple {

class PixelReadout {
public:
    /// Reads the pixel from `sight`. Call it after rendering, outside the ImGui frame.
    void read(const Lab& lab, const Sight& sight);
    /// `layers` are what the viewport shows, from the back.
    void draw(const Lab& lab, std::span<const Rendered> layers, bool magnify) const;

private:
    void drawMagnifier(const Lab& lab, std::span<const Rendered> layers) const;

    std::optional<glm::ivec2> pixel_;  ///< From the bottom left.
    glm::ivec2 size_{1};
    PixelValue value_;
    bool bytes_ = false;  ///< The value came from eight bits a channel.
};

}  // namespace dapple
