#include "ui/widgets/widget_map.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/files.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

/// Global like ImGui's own context, of which it is a description.
struct WidgetMap {
    const char* file = std::getenv("DAPPLE_WIDGET_MAP");
    std::string prefix;
    std::string lines;
};

WidgetMap& widgetMap() {
    static WidgetMap map;
    return map;
}

std::string onOneLine(std::string_view text) {
    std::string line{text};
    std::ranges::replace_if(
        line, [](char letter) { return letter == '\n' || letter == '\t'; }, ' ');
    return line;
}

}  // namespace

void nameItem(std::string_view name, std::string_view value) {
    if (widgetMap().file && ImGui::IsItemVisible()) nameRect(name, itemRect(), value);
}

void nameRect(std::string_view name, Rect rect, std::string_view value) {
    WidgetMap& map = widgetMap();
    if (!map.file) return;
    std::string whole = map.prefix + std::string{name};
    if (name.empty() && !whole.empty()) whole.pop_back();
    map.lines +=
        fmt::format("{}\t{:.0f}\t{:.0f}\t{:.0f}\t{:.0f}\t{}\n", onOneLine(whole), rect.min.x,
                    rect.min.y, rect.size().x, rect.size().y, onOneLine(value));
}

NameScope::NameScope(std::string_view prefix, int index) : outerLength_{widgetMap().prefix.size()} {
    ImGui::PushID(fmt::format("{} {}", literal(prefix), index).c_str());
    if (!prefix.empty()) widgetMap().prefix.append(prefix).push_back('.');
}

NameScope::~NameScope() {
    widgetMap().prefix.resize(outerLength_);
    ImGui::PopID();
}

void clearWidgetMap() { widgetMap().lines.clear(); }

void writeWidgetMap() {
    if (widgetMap().file) writeFile(widgetMap().file, widgetMap().lines);
}

}  // namespace dapple
