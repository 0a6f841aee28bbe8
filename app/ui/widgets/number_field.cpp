// numberField: one widget that is a slider when dragged and a text field when clicked.
#include <algorithm>
#include <cmath>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "editor/slider_scale.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

/// One field is dragged or typed in at a time, so like ImGui they share this state.
struct NumberEntry {
    ImGuiID typedField = 0;
    bool focused = false;
    std::string text;
    bool dragging = false;
    double position = 0;  ///< Along the slider, or the value itself; before any rounding.
};

NumberEntry& numberEntry() {
    static NumberEntry entry;
    return entry;
}

bool storeNumber(double& value, double wanted, const NumberStyle& style) {
    const double largest = style.whole ? 2e9 : FLT_MAX;
    wanted = std::clamp(style.whole ? std::round(wanted) : wanted, -largest, largest);
    if (style.limits) wanted = std::clamp<double>(wanted, style.limits->min, style.limits->max);
    return std::exchange(value, wanted) != wanted;
}

bool typeNumber(std::string_view name, double& value, const NumberStyle& style) {
    NumberEntry& entry = numberEntry();
    const bool valid = parseNumber(trim(entry.text)).has_value();
    const NameScope scope(name);
    if (!entry.focused) ImGui::SetKeyboardFocusHere();
    ImGui::PushStyleColor(ImGuiCol_Border, valid ? color::accent : color::error);
    ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, px(1));
    textField("text", entry.text, {}, ImGuiInputTextFlags_AutoSelectAll);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    const bool ended = entry.focused && !ImGui::IsItemActive();
    entry.focused = entry.focused || ImGui::IsItemActive();
    if (!ended) return false;
    entry.typedField = 0;
    const std::optional<double> typed = parseNumber(trim(entry.text));
    const bool same = typed && static_cast<float>(*typed) == static_cast<float>(value);
    return typed && !same && storeNumber(value, *typed, style);
}

bool dragNumber(double& value, const NumberStyle& style) {
    NumberEntry& entry = numberEntry();
    const SliderScale scale{style.slider.value_or(Range{}), style.logarithmic};
    if (ImGui::IsItemActivated()) {
        entry.dragging = false;
        entry.position = style.slider ? scale.positionOf(value) : value;
    }
    if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(0, px(3))) return false;
    const bool started = !std::exchange(entry.dragging, true);
    const double pixels = started ? ImGui::GetMouseDragDelta(0, 0).x : ImGui::GetIO().MouseDelta.x;
    if (pixels == 0) return false;
    const double fineness = ImGui::GetIO().KeyShift ? 0.1 : 1;
    const double step = fineness * (style.slider ? 1 / std::max(itemRect().size().x, px(150))
                                                 : style.speed / px(1));
    entry.position += pixels * step;
    if (!style.slider) return storeNumber(value, roundedWithin(entry.position, step / 2), style);

    const double exact = scale.valueAt(entry.position);
    const double tolerance = (scale.valueAt(entry.position + step) - exact) / 2;
    const bool atAnEnd = entry.position <= 0 || entry.position >= 1;
    const double rounded = atAnEnd ? exact : roundedWithin(exact, tolerance);
    return storeNumber(value, std::clamp<double>(rounded, scale.range.min, scale.range.max), style);
}

void paintNumber(double value, const NumberStyle& style) {
    const Rect frame = itemRect();
    const bool hot = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (hot) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    fillRect(frame, hot ? color::hover : color::field, px(5));
    if (style.slider && style.filled) {
        const double share = SliderScale{*style.slider, style.logarithmic}.positionOf(value);
        const float end = std::round(frame.min.x + frame.size().x * static_cast<float>(share));
        ImGui::PushClipRect(toImGui(frame.min), {end, frame.max.y}, true);
        fillRect(frame, style.fill, px(5));
        ImGui::PopClipRect();
    }
    std::string shown;
    for (int digits = 4; digits > 0; --digits) {
        shown = shortNumber(value, digits) + style.unit;
        if (textWidth(shown) + px(8) <= frame.size().x) break;
    }
    drawFitted(shown, frame, color::text, 0.5f);
}

}  // namespace

bool numberField(std::string_view name, double& value, const NumberStyle& style) {
    NumberEntry& entry = numberEntry();
    const ImGuiID field = ImGui::GetID(literal(name).c_str());
    if (entry.typedField == field) return typeNumber(name, value, style);

    const bool released = hotSpot(name, {ImGui::CalcItemWidth(), ImGui::GetFrameHeight()});
    const bool changed = dragNumber(value, style);
    if (!ImGui::IsItemVisible()) return changed;
    paintNumber(value, style);
    const std::string exact =
        style.whole ? fmt::format("{:.0f}", value) : fmt::format("{}", static_cast<float>(value));
    nameItem(name, exact);
    if (released && !entry.dragging) entry = {.typedField = field, .text = exact};
    return changed;
}

bool numberFields(Numbers& numbers, const NumberStyle& style) {
    const std::size_t across = numbers.size() == 9 ? 3 : std::min<std::size_t>(numbers.size(), 4);
    const float gap = px(3);
    const float width =
        std::floor((ImGui::CalcItemWidth() + gap) / static_cast<float>(across) - gap);
    bool changed = false;
    ImGui::BeginGroup();
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        if (i % across != 0) ImGui::SameLine(0, gap);
        double value = numbers[i];
        ImGui::SetNextItemWidth(std::max(width, 1.0f));
        changed = numberField(numbers.size() > 1 ? std::to_string(i) : "", value, style) || changed;
        numbers[i] = static_cast<float>(value);
    }
    ImGui::EndGroup();
    return changed;
}

bool sizeFields(glm::ivec2& size) {
    const NameScope scope("size");
    Numbers sides = toNumbers(glm::vec2{size});
    const bool changed =
        numberFields(sides, {.limits = Range{1, limits::pictureSide}, .whole = true, .speed = 4});
    size = toVector<2>(sides);
    return changed;
}

}  // namespace dapple
