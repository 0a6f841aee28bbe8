#include "editor/layout.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace dapple {
namespace {

constexpr std::array<std::string_view, 4> placeNames{"left", "right", "bottom", "beside"};

void readWithin(std::string_view text, float least, float most, auto& number) {
    if (const auto parsed = parseNumber(text); parsed && *parsed >= least && *parsed <= most)
        number = static_cast<std::remove_reference_t<decltype(number)>>(*parsed);
}

}  // namespace

std::string printLayout(const Layout& layout) {
    std::string text = fmt::format("window, {}, {}\nzoom, {}\nlower, {}\n", layout.windowSize.x,
                                   layout.windowSize.y, layout.zoom, layout.lowerShare);
    for (std::size_t i = 0; i < placeNames.size(); ++i) {
        const Dock& dock = layout.docks.at(i);
        text += fmt::format("{}, {}, {}, {}\n", placeNames.at(i), dock.size,
                            dock.open ? "open" : "closed", dock.tab);
    }
    return text;
}

Layout parseLayout(std::string_view text) {
    constexpr float longest = 16384;
    Layout layout;
    for (const std::string_view line : split(text, '\n')) {
        const std::vector<std::string_view> fields = split(line, ',');
        if (fields.size() == 2 && fields[0] == "zoom")
            readWithin(fields[1], Layout::leastZoom, Layout::mostZoom, layout.zoom);
        if (fields.size() == 2 && fields[0] == "lower")
            readWithin(fields[1], Layout::leastShare, 1 - Layout::leastShare, layout.lowerShare);
        if (fields.size() == 3 && fields[0] == "window") {
            readWithin(fields[1], 640, longest, layout.windowSize.x);
            readWithin(fields[2], 400, longest, layout.windowSize.y);
        }
        for (std::size_t i = 0; i < placeNames.size(); ++i) {
            if (fields.size() != 4 || fields[0] != placeNames.at(i)) continue;
            Dock& dock = layout.docks.at(i);
            readWithin(fields[1], 1, longest, dock.size);
            dock.open = fields[2] != "closed";
            dock.tab = fields[3];
        }
    }
    return layout;
}

}  // namespace dapple
