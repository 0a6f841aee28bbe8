#include "ui/widgets.hpp"

#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

#include "ui/widget_map.hpp"

namespace dapple {
namespace {

double lastInputTime = 0;

std::string hiddenLabel(std::string_view name) { return "##" + literal(name); }

ImU32 styled(ImU32 tint) { return ImGui::GetColorU32(tint); }

/// Moves back to the start of a UTF-8 character.
std::size_t characterStart(std::string_view text, std::size_t index) {
    while (index > 0 && index < text.size() && (static_cast<unsigned char>(text[index]) >> 6) == 2)
        --index;
    return index;
}

std::string cutToWidth(std::string_view text, float width) {
    std::size_t fits = 0;
    for (std::size_t tooLong = text.size(); fits + 1 < tooLong;) {
        const std::size_t middle = (fits + tooLong) / 2;
        const float used = textWidth(text.substr(0, characterStart(text, middle))) + textWidth("…");
        (used <= width ? fits : tooLong) = middle;
    }
    return std::string{text.substr(0, characterStart(text, fits))} + "…";
}

}  // namespace

Rect itemRect() { return {toGlm(ImGui::GetItemRectMin()), toGlm(ImGui::GetItemRectMax())}; }

std::string literal(std::string_view text) {
    constexpr std::string_view zeroWidthSpace = "\u200B";
    std::string label;
    for (const char letter : text) {
        label += letter;
        if (letter == '#') label += zeroWidthSpace;
    }
    return label.empty() ? std::string{zeroWidthSpace} : label;
}

float textWidth(std::string_view text) {
    return text.empty() ? 0 : ImGui::CalcTextSize(text.data(), text.data() + text.size()).x;
}

void showText(std::string_view text, ImU32 tint) {
    ImGui::PushStyleColor(ImGuiCol_Text, tint);
    ImGui::TextUnformatted(std::string{text}.c_str());
    ImGui::PopStyleColor();
}

void showWrapped(std::string_view text, ImU32 tint) {
    ImGui::PushTextWrapPos(0);
    showText(text, tint);
    ImGui::PopTextWrapPos();
}

bool drawFitted(std::string_view text, Rect box, ImU32 tint, float align) {
    const std::string_view line = text.substr(0, text.find('\n'));
    const bool fits = textWidth(line) <= box.size().x;
    const std::string shown = fits ? std::string{line} : cutToWidth(line, box.size().x);
    const glm::vec2 spare = box.size() - glm::vec2{textWidth(shown), ImGui::GetFontSize()};
    if (spare.x >= 0)
        ImGui::GetWindowDrawList()->AddText(
            toImGui(glm::round(box.min + spare * glm::vec2{align, 0.5f})), styled(tint),
            shown.c_str());
    return fits;
}

void fillRect(Rect rect, ImU32 tint, float rounding) {
    ImGui::GetWindowDrawList()->AddRectFilled(toImGui(rect.min), toImGui(rect.max), styled(tint),
                                              rounding);
}

bool hotSpot(std::string_view name, glm::vec2 size, ImGuiButtonFlags flags) {
    return ImGui::InvisibleButton(hiddenLabel(name).c_str(), toImGui(glm::max(size, 1.0f)), flags);
}

void restartTooltipDelay() { lastInputTime = ImGui::GetTime(); }

void tooltip(std::string_view text) {
    if (text.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) ||
        ImGui::IsAnyItemActive() || ImGui::GetTime() < lastInputTime + tooltipDelay)
        return;
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(10), px(7)});
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(px(340));
    showText(text);
    nameItem("tooltip", text);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

bool button(std::string_view text, Emphasis emphasis, float width) {
    const bool primary = emphasis == Emphasis::Primary;
    ImGui::PushStyleColor(ImGuiCol_Button, primary ? color::accent : color::field);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, primary ? color::accentBright : color::hover);
    ImGui::PushStyleColor(ImGuiCol_ButtonActive, primary ? color::accent : color::accentSoft);
    ImGui::PushStyleColor(ImGuiCol_Text, primary ? color::backdrop : color::text);
    const bool clicked = ImGui::Button(literal(text).c_str(), {width < 0 ? -FLT_MIN : width, 0});
    ImGui::PopStyleColor(4);
    nameItem(text);
    return clicked;
}

bool iconButton(const char* glyph, std::string_view name, ImU32 tint, std::string_view help) {
    const bool clicked = hotSpot(name, glm::vec2{ImGui::GetFrameHeight()});
    const bool hovered = ImGui::IsItemHovered();
    if (hovered) fillRect(itemRect(), color::hover, px(5));
    drawFitted(glyph, itemRect(), hovered && tint == color::label ? color::text : tint, 0.5f);
    nameItem(name);
    tooltip(help.empty() ? name : help);
    return clicked;
}

bool toggle(std::string_view name, bool& on) {
    const bool clicked = hotSpot(name, {px(28), ImGui::GetFrameHeight()});
    on = on != clicked;
    const Rect spot = itemRect();
    const float radius = px(8);
    const float middle = spot.centre().y;
    const ImU32 off = ImGui::IsItemHovered() ? color::dim : color::hover;
    fillRect({{spot.min.x, middle - radius}, {spot.max.x, middle + radius}},
             on ? color::accent : off, radius);
    ImGui::GetWindowDrawList()->AddCircleFilled(
        {on ? spot.max.x - radius : spot.min.x + radius, middle}, radius - px(2.5f),
        styled(on ? color::backdrop : color::label));
    nameItem(name, on ? "1" : "0");
    return clicked;
}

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

float listItemPitch() { return ImGui::GetFrameHeight() + px(1); }

bool beginMenu(std::string_view text, bool enabled) {
    // Once the menu is open its title is no longer the last item, so the place is worked out here.
    const glm::vec2 corner = toGlm(ImGui::GetCursorScreenPos());
    nameRect(text, {corner, corner + glm::vec2{textWidth(text) + px(8), ImGui::GetFrameHeight()}});
    return ImGui::BeginMenu(literal(text).c_str(), enabled);
}

bool menuItem(std::string_view text, bool checked, bool enabled, std::string_view shortcut) {
    const bool clicked =
        ImGui::MenuItem(literal(text).c_str(), std::string{shortcut}.c_str(), checked, enabled);
    nameItem(text, checked ? "1" : "0");
    return clicked;
}

bool textField(std::string_view name, std::string& text, std::string_view hint,
               ImGuiInputTextFlags flags) {
    const bool changed = ImGui::InputTextWithHint(hiddenLabel(name).c_str(),
                                                  std::string{hint}.c_str(), &text, flags);
    nameItem(name, text);
    return changed;
}

bool beginDropDown(std::string_view name, std::string_view shown, float leastWidth) {
    const std::string popup = "list" + hiddenLabel(name);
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
        if (!listItem(options[i], i == chosen)) continue;
        changed = std::exchange(chosen, i) != i;
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
    return changed;
}

bool section(std::string_view title, bool startsOpen) {
    if (ImGui::GetCursorPosY() > ImGui::GetFrameHeight()) {
        ImGui::Dummy({0, px(1)});
        const glm::vec2 start = toGlm(ImGui::GetCursorScreenPos());
        fillRect({start, start + glm::vec2{ImGui::GetContentRegionAvail().x, px(1)}}, color::line);
        ImGui::Dummy({0, px(1)});
    }
    const ImGuiID key = ImGui::GetID(literal(title).c_str());
    const bool clicked =
        hotSpot(title, {ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});
    const bool open = ImGui::GetStateStorage()->GetBool(key, startsOpen) != clicked;
    ImGui::GetStateStorage()->SetBool(key, open);
    nameItem(title, open ? "1" : "0");
    Rect box = itemRect();
    drawFitted(open ? icon::expanded : icon::collapsed, box.takeRight(box.size().y),
               ImGui::IsItemHovered() ? color::text : color::dim, 0.5f);
    const FontScope font(Font::Heading);
    drawFitted(title, box, color::text);
    return open;
}

float labelWidth() {
    return std::min(std::round(ImGui::GetContentRegionAvail().x * 0.38f), px(150));
}

void rowLabel(std::string_view text, float reserved, ImU32 tint) {
    ImGui::Dummy({labelWidth(), ImGui::GetFrameHeight()});
    drawFitted(text, itemRect(), tint);
    ImGui::SameLine(0, px(4));
    ImGui::SetNextItemWidth(std::max(ImGui::GetContentRegionAvail().x - reserved, 1.0f));
}

void alignIconsRight(int count) {
    ImGui::SameLine();
    const float width =
        static_cast<float>(count) * (ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x);
    const float spare = ImGui::GetContentRegionAvail().x + ImGui::GetStyle().ItemSpacing.x - width;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(spare, 0.0f));
}

}  // namespace dapple
