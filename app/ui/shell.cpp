#include "ui/shell.hpp"

#include <algorithm>

#include "ui/actions.hpp"
#include "ui/imgui_versions.hpp"
#include "ui/viewport.hpp"
#include "ui/widget_map.hpp"
#include "ui/widgets.hpp"

namespace dapple {
namespace {

float stripHeight() { return px(34); }
float splitterWidth() { return px(5); }

void underline(Rect strip, ImU32 tint, float thickness) {
    fillRect(strip.takeBottom(thickness), tint);
}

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
    if (front) underline(box, color::accent, px(2));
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
    if (dock.open) underline(strip, color::line, px(1));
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

/// The line between a dock and the rest, which resizes the dock when it is dragged.
void drawSplitter(Lab& lab, Place place, Rect grip, float length) {
    constexpr std::array names{"splitter.left", "splitter.right", "splitter.bottom",
                               "splitter.beside"};
    const char* name = names.at(static_cast<std::size_t>(place));
    const int axis = place == Place::Bottom ? 1 : 0;
    Dock& dock = lab.layout[place];
    bool hot = false;
    if (dock.open) {
        ImGui::SetCursorScreenPos(toImGui(grip.min));
        hotSpot(name, grip.size());
        nameItem(name);
        hot = ImGui::IsItemHovered() || ImGui::IsItemActive();
        const float beyond = toGlm(ImGui::GetMousePos())[axis] - grip.centre()[axis];
        if (ImGui::IsItemActive() && ImGui::IsMouseDragging(0, 1))
            dock.size = (length + (place == Place::Left ? beyond : -beyond)) * 100 / px(100);
    }
    if (hot)
        ImGui::SetMouseCursor(axis == 0 ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    fillRect(grip.takeSide(axis, place == Place::Left, px(hot ? 2 : 1)),
             hot ? color::accent : color::line);
}

/// The dock's width or height in pixels: what the user chose, as far as there is `room`.
float dockLength(const Lab& lab, Place place, float room) {
    const Dock& dock = lab.layout[place];
    if (!lab.frontPanel(place)) return 0;
    if (!dock.open) return place == Place::Bottom ? stripHeight() : 0;
    constexpr std::array largestShares{0.36f, 0.55f, 0.75f, 0.8f};
    const float least = px(place == Place::Bottom ? 100 : 220);
    const float most = room * largestShares.at(static_cast<std::size_t>(place));
    return std::floor(std::min(std::max(px(dock.size), least), most));
}

/// Takes the dock's room from its side of `rest`.
void drawDock(Lab& lab, Place place, Rect& rest) {
    const int axis = place == Place::Bottom ? 1 : 0;
    const float length = dockLength(lab, place, rest.size()[axis]);
    if (length == 0) return;
    Rect area = rest.takeSide(axis, place != Place::Left, length);
    const Rect whole = area;
    const Rect grip = area.takeSide(axis, place == Place::Left, splitterWidth());
    drawSplitter(lab, place, grip, length);
    area = place == Place::Bottom ? whole : area;
    Rect strip = area.takeTop(stripHeight());
    if (place != Place::Bottom) strip = {{whole.min.x, strip.min.y}, {whole.max.x, strip.max.y}};
    drawTabs(lab, place, strip);
    if (!lab.layout[place].open || area.size().x < 4 || area.size().y < 4) return;

    const Panel& panel = *lab.frontPanel(place);
    // The splitter's room counts as padding on its own side.
    const float padding = place == Place::Left || place == Place::Right ? px(7) : px(12);
    if (place == Place::Left) area.min.x += splitterWidth();
    if (place == Place::Right) area.max.x -= splitterWidth();
    ImGui::SetCursorScreenPos(toImGui(area.min));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding, px(10)});
    const bool visible =
        beginPane(panel.title.c_str(), toImGui(glm::max(area.size(), 1.0f)), panel.padded);
    ImGui::PopStyleVar();
    nameRect("panel." + panel.title, area);
    if (visible) panel.draw(lab);
    if (panel.padded) ImGui::Dummy({0, 0});  // Newer ImGui refuses to end on a moved cursor.
    ImGui::EndChild();
}

void drawLogo() {
    const glm::vec2 centre =
        toGlm(ImGui::GetCursorScreenPos()) + glm::vec2{px(9), ImGui::GetFrameHeight() / 2};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircleFilled(toImGui(centre), px(9), color::accent);
    for (const glm::vec3 dot : {glm::vec3{-3, -3, 2.6f}, {4, -1, 1.8f}, {-0.5f, 4.2f, 2}})
        list.AddCircleFilled(toImGui(centre + glm::vec2{dot} * px(10) / 10.0f), dot.z * px(10) / 10,
                             color::panel);
    ImGui::Dummy({px(20), 0});
    const FontScope font(Font::Heading);
    showText("Dapple");
    ImGui::Dummy({px(6), 0});
}

void drawMenuBar(Lab& lab) {
    if (!ImGui::BeginMenuBar()) return;
    drawLogo();
    drawMenus(lab);
    const Preview& preview = lab.preview;
    std::string status = fmt::format("{} × {}", preview.input.size.x, preview.input.size.y);
    if (preview.divisor > 1) status += fmt::format(" at 1/{}", preview.divisor);
    const Rect box{{ImGui::GetCursorScreenPos().x, 0},
                   {ImGui::GetWindowWidth() - px(14), stripHeight()}};
    drawFitted(status, box, color::dim, 1);
    ImGui::EndMenuBar();
}

void drawViewportHeader(Lab& lab, Rect strip) {
    underline(strip, color::line, px(1));
    strip = drawToolbar(lab, strip.inset({px(6), 0})).inset({px(8), 0});
    const std::string name = lab.documentName() + (lab.document.unsaved() ? " •" : "");
    nameRect("document", strip, name);
    drawFitted(name, strip.takeLeft(textWidth(name) + px(12)), color::text);
    drawFitted(lab.scene().description, strip, color::dim);
}

}  // namespace

void drawShell(Lab& lab) {
    const bool bare = lab.layout.hidden;
    Rect rest{{0, 0}, toGlm(ImGui::GetIO().DisplaySize)};
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(toImGui(rest.max));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {0, (stripHeight() - ImGui::GetFontSize()) / 2});
    ImGui::Begin("Dapple", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus |
                     (bare ? 0 : ImGuiWindowFlags_MenuBar));
    ImGui::PopStyleVar(3);
    ImGui::PushClipRect({0, 0}, toImGui(rest.max), false);
    if (!bare) {
        drawMenuBar(lab);
        underline(rest.takeTop(stripHeight() + px(1)), color::line, px(1));
        for (const Place place : {Place::Left, Place::Right, Place::Bottom, Place::Beside})
            drawDock(lab, place, rest);
        drawViewportHeader(lab, rest.takeTop(stripHeight()));
    }
    ImGui::SetCursorScreenPos(toImGui(rest.min));
    lab.preview.area = {rest.min, glm::max(rest.max, rest.min + 1.0f)};
    if (beginPane("Viewport", toImGui(lab.preview.area.size()), false,
                  ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse))
        drawViewport(lab);
    ImGui::EndChild();
    ImGui::PopClipRect();
    ImGui::End();
    lab.window.setTitle(
        fmt::format("{}{} – Dapple", lab.document.unsaved() ? "*" : "", lab.documentName()));
}

}  // namespace dapple
