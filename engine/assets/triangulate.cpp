#include "assets/triangulate.hpp"

#include <algorithm>
#include <deque>

namespace dapple {
namespace {

/// Newell's method, which holds for concave and warped polygons.
glm::dvec3 polygonNormal(std::span<const glm::dvec3> polygon) {
    glm::dvec3 normal{0};
    for (std::size_t i = 2; i < polygon.size(); ++i)
        normal += glm::cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
    return normal;
}

/// Along the shorter diagonal, unless that one lies outside.
void cutQuad(std::span<const glm::dvec3> quad, std::vector<Triangle>& triangles) {
    const glm::dvec3 normal = polygonNormal(quad);
    const auto bulges = [&](std::size_t i) {
        return glm::dot(glm::cross(quad[i] - quad[(i + 3) % 4], quad[(i + 1) % 4] - quad[i]),
                        normal) > 0;
    };
    const bool evenInside = bulges(1) && bulges(3);
    const bool oddInside = bulges(0) && bulges(2);
    const bool oddShorter =
        glm::distance(quad[1], quad[3]) < 0.999 * glm::distance(quad[0], quad[2]);
    if (oddInside && (oddShorter || !evenInside))
        triangles.insert(triangles.end(), {Triangle{1, 2, 3}, Triangle{1, 3, 0}});
    else
        triangles.insert(triangles.end(), {Triangle{0, 1, 2}, Triangle{0, 2, 3}});
}

/// Positive for a left turn, and zero for one so slight that rounding could have made it.
double turnAt(glm::dvec2 from, glm::dvec2 at, glm::dvec2 to) {
    const glm::dvec2 in = at - from;
    const glm::dvec2 out = to - at;
    const double turn = in.x * out.y - in.y * out.x;
    return std::abs(turn) > 1e-10 * std::abs(glm::dot(in, out)) ? turn : 0;
}

/// An ear is a corner that bulges, and whose triangle holds no other. Every simple polygon has
/// one, and cutting it off changes only whether its two neighbours are ears.
class EarClipper {
public:
    explicit EarClipper(std::span<const glm::dvec3> polygon) {
        const glm::dvec3 normal = polygonNormal(polygon);
        const glm::dvec3 size = glm::abs(normal);
        int axis = size.x > size.y ? 0 : 1;
        if (size.z > size[axis]) axis = 2;
        const double side = normal[axis] < 0 ? -1 : 1;
        const std::uint32_t count = polygon.size();
        for (std::uint32_t i = 0; i < count; ++i) {
            const glm::dvec3 point = polygon[i] - polygon[0];
            ring_.push_back({{point[(axis + 1) % 3], side * point[(axis + 2) % 3]},
                             (i + count - 1) % count,
                             (i + 1) % count});
        }
    }

    void clip(std::vector<Triangle>& triangles) {
        // A polygon that touches itself needs a fresh look now and then. One that crosses itself
        // may have no ears at all, and is cut anywhere.
        int looksLeft = 8;
        std::uint32_t last = 0;
        for (std::size_t left = ring_.size(); left > 2;) {
            if (candidates_.empty() && looksLeft > 0) {
                --looksLeft;
                lookAfresh();
            }
            std::uint32_t tip = last;
            if (!candidates_.empty()) {
                tip = candidates_.front();
                candidates_.pop_front();
                if (ring_[tip].cut || (left > 3 && !isEar(tip))) continue;
            }
            Link& link = ring_[tip];
            triangles.push_back({link.previous, tip, link.next});
            link.cut = true;
            ring_[link.previous].next = link.next;
            ring_[link.next].previous = link.previous;
            candidates_.insert(candidates_.end(), {link.previous, link.next});
            last = link.next;
            --left;
        }
    }

private:
    struct Link {
        glm::dvec2 point;
        std::uint32_t previous;
        std::uint32_t next;
        bool cut = false;
    };

    double turn(const Link& link) const {
        return turnAt(ring_[link.previous].point, link.point, ring_[link.next].point);
    }

    void lookAfresh() {
        dents_.clear();
        for (std::uint32_t i = 0; i < ring_.size(); ++i) {
            if (ring_[i].cut) continue;
            candidates_.push_back(i);
            if (turn(ring_[i]) <= 0) dents_.emplace_back(ring_[i].point.x, i);
        }
        std::sort(dents_.begin(), dents_.end());
    }

    bool isEar(std::uint32_t tip) const {
        const glm::dvec2 a = ring_[ring_[tip].previous].point;
        const glm::dvec2 b = ring_[tip].point;
        const glm::dvec2 c = ring_[ring_[tip].next].point;
        const double bend = turnAt(a, b, c);
        // A repeated corner or a spike can go at no cost; one along a straight edge must stay.
        if (bend <= 0) return bend == 0 && glm::dot(b - a, c - b) <= 0;

        const glm::dvec2 low = glm::min(a, glm::min(b, c));
        const glm::dvec2 high = glm::max(a, glm::max(b, c));
        auto dent =
            std::lower_bound(dents_.begin(), dents_.end(), std::pair{low.x, std::uint32_t{0}});
        for (; dent != dents_.end() && dent->first <= high.x; ++dent) {
            const Link& other = ring_[dent->second];
            const glm::dvec2 p = other.point;
            if (other.cut || p.y < low.y || p.y > high.y || p == a || p == b || p == c) continue;
            if (turnAt(a, b, p) >= 0 && turnAt(b, c, p) >= 0 && turnAt(c, a, p) >= 0) return false;
        }
        return true;
    }

    std::vector<Link> ring_;
    std::deque<std::uint32_t> candidates_;
    /// The corners that do not bulge, by x. If any corner lies in a triangle, one of these does.
    std::vector<std::pair<double, std::uint32_t>> dents_;
};

}  // namespace

void triangulate(std::span<const glm::dvec3> polygon, std::vector<Triangle>& triangles) {
    if (polygon.size() == 4)
        cutQuad(polygon, triangles);
    else if (polygon.size() >= 3)
        EarClipper{polygon}.clip(triangles);
}

}  // namespace dapple
