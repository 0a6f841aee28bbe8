#include "ui/widgets/color_field.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

std::string hexOf(const Numbers& rgba) {
    const glm::ivec3 bytes = glm::round(glm::clamp(toVector<3>(rgba), 0.0f, 1.0f) * 255.0f);
    return fmt::format("#{:02X}{:02X}{:02X}", bytes.r, bytes.g, bytes.b);
}

bool readHex(std::string_view text, Numbers& rgba) {
    text = trim(text);
    if (text.starts_with('#')) text.remove_prefix(1);
    unsigned packed = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 6 || std::from_chars(text.data(), end, packed, 16).ptr != end) return false;
    for (int i = 0; i < 3; ++i) rgba[i] = static_cast<float>((packed >> (16 - 8 * i)) & 255) / 255;
    return true;
}

/// ImGui's own number fields are left out, since they would take "nan".
bool drawColorPicker(Numbers& rgba) {
    const bool hasAlpha = rgba.size() == 4;
    glm::vec4 picked = glm::clamp(toVector<4>(rgba), 0.0f, 1.0f);
    ImGui::PushItemWidth(-FLT_MIN);
    bool changed = ImGui::ColorPicker4(
        "##picker", &picked.x,
        ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoSidePreview |
            ImGuiColorEditFlags_NoSmallPreview | ImGuiColorEditFlags_NoOptions |
            (hasAlpha ? ImGuiColorEditFlags_AlphaBar : ImGuiColorEditFlags_NoAlpha));
    nameItem("picker");
    if (changed) std::copy_n(&picked.x, rgba.size(), rgba.begin());
    changed = numberFields(rgba, {.slider = Range{0, 1}}) || changed;
    std::string hex = hexOf(rgba);
    if (textField("hex", hex, {}, ImGuiInputTextFlags_AutoSelectAll) && hex != hexOf(rgba))
        changed = readHex(hex, rgba) || changed;
    ImGui::PopItemWidth();
    return changed;
}

}  // namespace

bool colorField(Numbers& rgba) {
    if (hotSpot("", {ImGui::CalcItemWidth(), ImGui::GetFrameHeight()})) ImGui::OpenPopup("color");
    nameItem("", fmt::format("{}", fmt::join(rgba, ",")));
    const Rect frame = itemRect();
    fillRect(frame, ImGui::IsItemHovered() ? color::hover : color::field, px(5));
    Rect inside = frame.inset(glm::vec2{px(4)});
    const Rect swatch = inside.takeLeft(std::max(inside.size().x - px(70), px(16)));
    fillRect(swatch, ImGui::ColorConvertFloat4ToU32({rgba[0], rgba[1], rgba[2], 1}), px(3));
    const bool seeThrough = rgba.size() == 4 && rgba[3] < 1;
    drawFitted(seeThrough ? fmt::format("{:.0f}%", rgba[3] * 100) : hexOf(rgba), inside,
               color::label, 0.6f);

    if (!beginPopupAt("color", frame, px(240))) return false;
    const bool changed = drawColorPicker(rgba);
    ImGui::EndPopup();
    return changed;
}

}  // namespace dapple
