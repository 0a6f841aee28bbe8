// The sections, rows and bars of widgets.hpp, in which the other widgets line up.
#include <algorithm>

#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

float labelColumnWidth() {
    return std::min(std::round(ImGui::GetContentRegionAvail().x * 0.38f), px(150));
}

void startRow(std::string_view label, float width, float reserved, ImU32 tint) {
    ImGui::Dummy({width, ImGui::GetFrameHeight()});
    drawFitted(label, itemRect(), tint);
    ImGui::SameLine(0, px(4));
    ImGui::SetNextItemWidth(std::max(ImGui::GetContentRegionAvail().x - reserved, 1.0f));
}

}  // namespace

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

void rowLabel(std::string_view text, float reserved, ImU32 tint) {
    startRow(text, labelColumnWidth(), reserved, tint);
}

void toggleLabel(std::string_view text, float reserved, ImU32 tint) {
    const float most = ImGui::GetContentRegionAvail().x - reserved - toggleWidth() - px(4);
    startRow(text, std::max(std::min(textWidth(text) + px(4), most), labelColumnWidth()), reserved,
             tint);
}

void placeInBar(Rect& bar, float width, float gap) {
    const Rect slot = bar.takeLeft(width + gap);
    ImGui::SetCursorScreenPos(
        {slot.min.x, std::round(slot.centre().y - ImGui::GetFrameHeight() / 2)});
    ImGui::SetNextItemWidth(width);
}

void alignIconsRight(int count) {
    ImGui::SameLine();
    const float width =
        static_cast<float>(count) * (ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x);
    const float spare = ImGui::GetContentRegionAvail().x + ImGui::GetStyle().ItemSpacing.x - width;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(spare, 0.0f));
}

}  // namespace dapple
