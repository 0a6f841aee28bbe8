#include "ui/shell/docks.hpp"

#include <algorithm>

#include "ui/widgets/imgui_versions.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

float splitterWidth() { return px(5); }

/// Gives whether it was clicked. It takes its room from the left of `strip`.
bool drawTab(const Lab& lab, const Panel& panel, Rect& strip, bool front) {
    const int count = panel.badge ? panel.badge(lab) : 0;
    const std::string badge = count > 0 ? std::to_string(count) : "";
    const float badgeWidth = badge.empty() ? 0 : textWidth(badge) + px(17);
    Rect box = strip.takeLeft(textWidth(panel.title) + badgeWidth + px(45));
    ImGui::SetCursorScreenPos(toImGui(box.min));
    const bool clicked = hotSpot(panel.title, box.size());
    nameItem(panel.title, front ? "1" : "0");
    const ImU32 tint = front || ImGui::IsItemHovered() ? color::text : color::dim;
    box.min.x += px(12);
    box.max.x -= px(11);
    if (front) fillRect(Rect{box}.takeBottom(px(2)), color::accent);
    drawFitted(panel.icon, box.takeLeft(px(21)), front ? color::accent : tint);
    if (!badge.empty()) {
        const Rect pill = box.takeRight(badgeWidth - px(6)).inset({0, px(9)});
        fillRect(pill, color::error, px(8));
        drawFitted(badge, pill, color::backdrop, 0.5f);
    }
    drawFitted(panel.title, box, tint);
    return clicked;
}

void drawTabs(Lab& lab, Place place, Rect strip) {
    const NameScope scope("tab");
    Dock& dock = lab.layout[place];
    const Panel* front = dock.open ? lab.frontPanel(place) : nullptr;
    if (dock.open) underline(strip);
    if (place == Place::Beside || (place == Place::Bottom && dock.open)) {
        const Rect corner = strip.takeRight(strip.size().y);
        ImGui::SetCursorScreenPos(toImGui(corner.centre() - ImGui::GetFrameHeight() / 2));
        if (iconButton(icon::close, "Close " + front->title)) dock.open = false;
    }
    for (const Panel& panel : lab.workbench.panels) {
        if (panel.place != place || !drawTab(lab, panel, strip, &panel == front)) continue;
        dock.open = place != Place::Bottom || &panel != front;
        dock.tab = panel.title;
    }
}

/// The line along one edge of `grip`. While it is dragged, gives how far it should move.
float drawSplitter(const char* name, Rect grip, int axis, bool lineAtEnd, bool movable) {
    bool hot = false;
    float beyond = 0;
    if (movable) {
        ImGui::SetCursorScreenPos(toImGui(grip.min));
        hotSpot(name, grip.size());
        nameItem(name);
        hot = ImGui::IsItemHovered() || ImGui::IsItemActive();
        if (ImGui::IsItemActive() && ImGui::IsMouseDragging(0, 1))
            beyond = toGlm(ImGui::GetMousePos())[axis] - grip.centre()[axis];
    }
    if (hot)
        ImGui::SetMouseCursor(axis == 0 ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    fillRect(grip.takeSide(axis, lineAtEnd, px(hot ? 2 : 1)), hot ? color::accent : color::line);
    return beyond;
}

/// The dock's width or height in pixels: what the user chose, as far as there is `room`.
float dockLength(const Lab& lab, Place place, float room) {
    const Dock& dock = lab.layout[place];
    if (!lab.frontPanel(place)) return 0;
    if (!dock.open) return place == Place::Bottom ? stripHeight() : 0;
    constexpr std::array largestShares{0.36f, 0.55f, 0.75f, 0.7f};
    const float least = px(place == Place::Bottom ? 100 : 220);
    const float most = room * largestShares.at(static_cast<std::size_t>(place));
    return std::floor(std::min(std::max(px(dock.size), least), most));
}

/// Takes the dock's room from its side of `rest`, and gives it.
Rect claimRoom(Lab& lab, Place place, Rect& rest) {
    const int axis = place == Place::Bottom ? 1 : 0;
    const float length = dockLength(lab, place, rest.size()[axis]);
    const Rect area = rest.takeSide(axis, place != Place::Left, length);
    if (length == 0) return area;
    constexpr std::array names{"splitter.left", "splitter.right", "splitter.bottom",
                               "splitter.beside"};
    const bool left = place == Place::Left;
    Dock& dock = lab.layout[place];
    const float moved =
        drawSplitter(names.at(static_cast<std::size_t>(place)),
                     Rect{area}.takeSide(axis, left, splitterWidth()), axis, left, dock.open);
    if (moved != 0) dock.size = (length + (left ? moved : -moved)) * 100 / px(100);
    return area;
}

/// Takes the right dock's room from the foot of the left one's `column`, and gives it.
Rect claimLowerPart(Lab& lab, Rect& column) {
    float& share = lab.layout.lowerShare;
    const float height = std::max(column.size().y, 1.0f);
    const Rect lower = column.takeBottom(std::floor(height * share));
    const float moved =
        drawSplitter("splitter.lower", column.takeBottom(splitterWidth()), 1, true, true);
    share = std::clamp(share - moved / height, Layout::leastShare, 1 - Layout::leastShare);
    return lower;
}

void drawDock(Lab& lab, Place place, Rect area) {
    if (area.size().x == 0 || area.size().y == 0) return;
    drawTabs(lab, place, area.takeTop(stripHeight()));
    // The panel's window must leave the splitter uncovered, so that room counts as its padding.
    const bool column = place == Place::Left || place == Place::Right;
    if (column) area = area.inset({splitterWidth(), 0});
    if (place == Place::Beside) area.takeLeft(splitterWidth());
    if (!lab.layout[place].open || area.size().x < 4 || area.size().y < 4) return;

    const Panel& panel = *lab.frontPanel(place);
    ImGui::SetCursorScreenPos(toImGui(area.min));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(column ? 7 : 12), px(10)});
    const bool visible = beginPane(panel.title.c_str(), toImGui(area.size()), panel.padded);
    ImGui::PopStyleVar();
    nameRect("panel." + panel.title, area);
    if (visible) panel.draw(lab);
    if (panel.padded) ImGui::Dummy({0, 0});  // Newer ImGui refuses to end on a moved cursor.
    ImGui::EndChild();
}

/// Whether a column on each side would leave too little of the viewport.
bool tooNarrowForTwoColumns(const Lab& lab, float width) {
    for (const Place place : {Place::Left, Place::Right, Place::Beside})
        if (lab.layout[place].open) width -= px(lab.layout[place].size);
    return lab.layout[Place::Beside].open && width < px(460);
}

}  // namespace

float stripHeight() { return px(34); }

void underline(Rect strip) { fillRect(strip.takeBottom(px(1)), color::line); }

Rect drawDocks(Lab& lab, Rect room) {
    const bool stacked = tooNarrowForTwoColumns(lab, room.size().x);
    Rect left = claimRoom(lab, Place::Left, room);
    const Rect right = stacked ? claimLowerPart(lab, left) : claimRoom(lab, Place::Right, room);
    drawDock(lab, Place::Left, left);
    drawDock(lab, Place::Right, right);
    for (const Place place : {Place::Bottom, Place::Beside})
        drawDock(lab, place, claimRoom(lab, place, room));
    return room;
}

}  // namespace dapple
