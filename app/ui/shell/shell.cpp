#include "ui/shell/shell.hpp"

#include "ui/actions.hpp"
#include "ui/shell/docks.hpp"
#include "ui/viewport/viewport.hpp"
#include "ui/widgets/imgui_versions.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

/// ImGui takes a menu bar's height from the padding of frames.
ImVec2 menuBarPadding() { return {px(8), (stripHeight() - ImGui::GetFontSize()) / 2}; }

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
    underline(strip);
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
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, menuBarPadding());
    ImGui::Begin("Dapple", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus |
                     (bare ? 0 : ImGuiWindowFlags_MenuBar));
    ImGui::PopStyleVar(3);
    ImGui::PushClipRect({0, 0}, toImGui(rest.max), false);
    if (!bare) {
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, menuBarPadding());
        drawMenuBar(lab);
        ImGui::PopStyleVar();
        underline(rest.takeTop(stripHeight() + px(1)));
        rest = drawDocks(lab, rest);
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
