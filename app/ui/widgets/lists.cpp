// The lists, menus and drop-downs of widgets.hpp.
#include <algorithm>
#include <utility>

#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {

bool listItem(std::string_view text, bool selected, const char* glyph, std::string_view detail) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(6), px(1)});
    // A popup that fits its content would shrink to nothing around items that only fill it.
    const float least = std::min(textWidth(text) + px(glyph ? 38 : 16), px(160));
    const bool clicked =
        hotSpot(text, {std::max(ImGui::GetContentRegionAvail().x, least), ImGui::GetFrameHeight()});
    ImGui::PopStyleVar();
    nameItem(text, selected ? "1" : "0");
    Rect box = itemRect();
    if (selected || ImGui::IsItemHovered())
        fillRect(box, selected ? color::accentSoft : color::hover, px(5));
    box.min.x += px(8);
    box.max.x -= px(8);
    if (glyph) drawFitted(glyph, box.takeLeft(px(22)), selected ? color::text : color::dim);
    drawFitted(text, box, color::text);
    box.min.x += textWidth(text) + px(12);
    if (detail != text) drawFitted(detail, box, selected ? color::label : color::dim, 1);
    return clicked;
}

bool popupItem(std::string_view text, bool selected, const char* glyph, std::string_view detail) {
    const bool clicked = listItem(text, selected, glyph, detail);
    if (clicked) ImGui::CloseCurrentPopup();
    return clicked;
}

float listItemPitch() { return ImGui::GetFrameHeight() + px(1); }

bool beginMenu(std::string_view text, bool enabled) {
    // Once the menu is open its title is no longer the last item, so the place is worked out here.
    const glm::vec2 corner = toGlm(ImGui::GetCursorScreenPos());
    nameRect(text, {corner, corner + glm::vec2{textWidth(text) + px(8), ImGui::GetFrameHeight()}});
    return ImGui::BeginMenu(literal(text).c_str(), enabled);
}

bool menuItem(std::string_view text, bool checked, bool enabled, std::string_view shortcut) {
    const bool clicked =
        ImGui::MenuItem(literal(text).c_str(),
                        shortcut.empty() ? nullptr : literal(shortcut).c_str(), checked, enabled);
    nameItem(text, checked ? "1" : "0");
    return clicked;
}

bool beginDropDown(std::string_view name, std::string_view shown, float leastWidth) {
    const std::string popup = "list " + literal(name);
    const bool clicked = hotSpot(name, {ImGui::CalcItemWidth(), ImGui::GetFrameHeight()});
    nameItem(name, shown);
    const Rect frame = itemRect();
    fillRect(frame, ImGui::IsItemHovered() ? color::hover : color::field, px(5));
    Rect box = frame;
    drawFitted(icon::expanded, box.takeRight(px(20)), color::dim);
    box.min.x += px(8);
    drawFitted(shown, box, color::text);
    if (clicked) ImGui::OpenPopup(popup.c_str());
    return beginPopupAt(popup.c_str(), frame, std::max(frame.size().x, leastWidth));
}

bool beginPopupAt(const char* popup, Rect anchor, float width) {
    if (!ImGui::IsPopupOpen(popup)) return false;
    const glm::vec2 screen = toGlm(ImGui::GetIO().DisplaySize);
    const bool below = anchor.centre().y < screen.y * 0.6f;
    const float y = below ? anchor.max.y + px(3) : anchor.min.y - px(3);
    const float x = std::max(std::min(anchor.min.x, screen.x - width - px(8)), 0.0f);
    const float room = std::max((below ? screen.y - y : y) - px(8), 1.0f);
    ImGui::SetNextWindowPos({x, y}, ImGuiCond_Always, {0, below ? 0.0f : 1.0f});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, room});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(6), px(6)});
    const bool open = ImGui::BeginPopup(popup);
    ImGui::PopStyleVar();
    return open;
}

bool dropDown(std::string_view name, int& chosen, std::span<const std::string> options) {
    const bool known = chosen >= 0 && chosen < std::ssize(options);
    if (!beginDropDown(name, known ? options[chosen] : "", px(130))) return false;
    bool changed = false;
    for (int i = 0; i < std::ssize(options); ++i) {
        const NameScope scope(name, i);
        if (popupItem(options[i], i == chosen)) changed = std::exchange(chosen, i) != i;
    }
    ImGui::EndPopup();
    return changed;
}

}  // namespace dapple
