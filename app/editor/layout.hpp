// The arrangement of the window, which is remembered from one run to the next.
#pragma once

#include <array>
#include <glm/glm.hpp>
#include <string>
#include <string_view>

namespace dapple {

/// The places around the viewport. Panels in one place share it as tabs.
enum class Place { Left, Right, Bottom, Beside };

struct Dock {
    float size = 0;  ///< Its width, or at the bottom its height, in points.
    bool open = true;
    std::string tab;  ///< The title of the panel in front; any other text means the first.
    bool operator==(const Dock&) const = default;
};

struct Layout {
    std::array<Dock, 4> docks{Dock{300}, Dock{300}, Dock{260, false}, Dock{540, false}};
    glm::ivec2 windowSize{1280, 720};  ///< In points.
    float zoom = 1;                    ///< Of the panels, on top of the display's scale.
    float lowerShare = 0.4f;  ///< Of the left column, when the right dock has to move under it.
    bool hidden = false;      ///< Only the picture shows. Not remembered.

    Dock& operator[](Place place) { return docks.at(static_cast<std::size_t>(place)); }
    const Dock& operator[](Place place) const { return docks.at(static_cast<std::size_t>(place)); }
    bool operator==(const Layout&) const = default;

    static constexpr float leastShare = 0.1f;
    static constexpr float leastZoom = 0.7f;
    static constexpr float mostZoom = 3;
};

std::string printLayout(const Layout& layout);
/// A line that makes no sense leaves its default: a damaged file must not keep the window shut.
Layout parseLayout(std::string_view text);

}  // namespace dapple
