#include "ui/widgets/wipe.hpp"

#include <algorithm>

#include "ui/widgets/picture.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

void drawWipeLabel(std::string_view text, Rect side, bool atRight) {
    Rect row = side.inset(glm::vec2{px(8)}).takeBottom(ImGui::GetFrameHeight());
    const float width = textWidth(text) + px(16);
    if (row.size().x < width) return;
    const Rect plate = row.takeSide(0, atRight, width);
    fillRect(plate, color::withAlpha(color::backdrop, 0.75f), px(5));
    drawFitted(text, plate, color::text, 0.5f);
}

}  // namespace

void drawWipe(const Rendered& left, Rect where, float& share, std::string_view leftLabel,
              std::string_view rightLabel) {
    const float width = where.size().x;
    Rect rightSide = where;
    const Rect leftSide = rightSide.takeLeft(std::round(width * share));
    drawPicture(left, leftSide, {{0, 0}, {leftSide.size().x / width, 1}});
    drawWipeLabel(leftLabel, leftSide, true);
    drawWipeLabel(rightLabel, rightSide, false);

    const float x = leftSide.max.x;
    fillRect({{x - px(1), where.min.y}, {x + px(1), where.max.y}}, color::text);
    const glm::vec2 knob{x, where.centre().y};
    fillRect({knob - glm::vec2{px(4), px(18)}, knob + glm::vec2{px(4), px(18)}}, color::text,
             px(4));
    ImGui::SetCursorScreenPos({x - px(7), where.min.y});
    hotSpot("wipe", {px(14), where.size().y});
    nameItem("wipe");
    if (ImGui::IsItemHovered() || ImGui::IsItemActive())
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    if (ImGui::IsItemActive())
        share = std::clamp((ImGui::GetMousePos().x - where.min.x) / width, 0.0f, 1.0f);
}

}  // namespace dapple
