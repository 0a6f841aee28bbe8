#include "ui/viewport/viewport.hpp"

#include <algorithm>

#include "ui/viewport/navigation.hpp"
#include "ui/viewport/status_cards.hpp"
#include "ui/widgets/picture.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

void fillAroundPicture(const Preview& preview) {
    Rect rest = preview.area;
    const glm::vec2 before = glm::max(preview.picture.min - rest.min, 0.0f);
    const glm::vec2 after = glm::max(rest.max - preview.picture.max, 0.0f);
    for (const Rect bar : {rest.takeTop(before.y), rest.takeBottom(after.y),
                           rest.takeLeft(before.x), rest.takeRight(after.x)})
        if (bar.size().x > 0 && bar.size().y > 0) fillRect(bar, color::backdrop);
}

}  // namespace

void drawViewport(Lab& lab) {
    Preview& preview = lab.preview;
    fillAroundPicture(preview);
    const bool magnified =
        preview.picture.size().x >= 3.0f * static_cast<float>(preview.input.size.x);
    drawPicture(preview.standIn ? *preview.standIn : preview.rendered, preview.picture,
                {{0, 0}, {1, 1}}, magnified ? Filter::Nearest : Filter::Linear);
    nameRect("picture", preview.picture, std::to_string(preview.divisor));

    for (const Task& overlay : lab.workbench.overlays) {
        ImGui::SetCursorScreenPos(toImGui(preview.area.min + px(12)));
        overlay(lab);
    }
    drawStatusCards(lab);

    ImGui::SetCursorScreenPos(toImGui(preview.area.min));
    hotSpot("viewport", preview.area.size(),
            ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                ImGuiButtonFlags_MouseButtonMiddle);
    nameItem("viewport");
    preview.hovered =
        ImGui::IsItemHovered() && preview.picture.contains(toGlm(ImGui::GetMousePos()));
    preview.dragged = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    steerCamera(lab);
    pickObject(lab);
}

}  // namespace dapple
