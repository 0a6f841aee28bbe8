#include "ui/widgets/widgets.hpp"

#include <imgui_stdlib.h>

#include <algorithm>

#include "ui/widgets/widget_map.hpp"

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

Rect remainingRect() {
    const glm::vec2 corner = toGlm(ImGui::GetCursorScreenPos());
    return {corner, corner + toGlm(ImGui::GetContentRegionAvail())};
}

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

bool litButton(const char* glyph, std::string_view name, bool on, ImU32 tint,
               std::string_view help) {
    const bool clicked = hotSpot(name, glm::vec2{ImGui::GetFrameHeight()});
    const bool hovered = ImGui::IsItemHovered();
    if (on || hovered)
        fillRect(itemRect(), on ? color::withAlpha(tint, hovered ? 0.3f : 0.16f) : color::hover,
                 px(5));
    const ImU32 plain = hovered ? color::text : color::label;
    drawFitted(glyph, itemRect(), on ? tint : plain, 0.5f);
    nameItem(name, on ? "1" : "0");
    tooltip(help);
    return clicked;
}

float toggleWidth() { return px(28); }

bool toggle(std::string_view name, bool& on) {
    const bool clicked = hotSpot(name, {toggleWidth(), ImGui::GetFrameHeight()});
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

bool textField(std::string_view name, std::string& text, std::string_view hint,
               ImGuiInputTextFlags flags) {
    const bool changed = ImGui::InputTextWithHint(hiddenLabel(name).c_str(),
                                                  std::string{hint}.c_str(), &text, flags);
    nameItem(name, text);
    return changed;
}

}  // namespace dapple
