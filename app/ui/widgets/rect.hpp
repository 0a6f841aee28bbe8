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
    Rect inset(glm::vec2 margin) const {
        return {min + margin, glm::max(max - margin, min + margin)};
    }

    /// Cuts a slice off one side, as far as there is room, and gives it.
    Rect takeSide(int axis, bool atEnd, float length) {
        Rect slice = *this;
        length = glm::min(length, size()[axis]);
        if (atEnd)
            slice.min[axis] = max[axis] -= length;
        else
            slice.max[axis] = min[axis] += length;
        return slice;
    }
    Rect takeLeft(float width) { return takeSide(0, false, width); }
    Rect takeRight(float width) { return takeSide(0, true, width); }
    Rect takeTop(float height) { return takeSide(1, false, height); }
    Rect takeBottom(float height) { return takeSide(1, true, height); }

    bool operator==(const Rect&) const = default;
};

}  // namespace dapple
