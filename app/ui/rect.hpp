// A rectangle of the window, in pixels from its top left.
#pragma once

#include <glm/glm.hpp>

namespace dapple {

struct Rect {
    glm::vec2 min{0};
    glm::vec2 max{0};

    glm::vec2 size() const { return max - min; }
    glm::vec2 centre() const { return (min + max) / 2.0f; }
    bool contains(glm::vec2 point) const {
        return point.x >= min.x && point.y >= min.y && point.x < max.x && point.y < max.y;
    }
    bool operator==(const Rect&) const = default;
};

}  // namespace dapple
