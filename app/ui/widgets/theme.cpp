#include "ui/widgets/theme.hpp"

#include <array>
#include <cmath>
#include <cstring>

#include "base/files.hpp"
#include "platform/folders.hpp"
#include "ui/widgets/imgui_versions.hpp"

namespace dapple {
namespace {

/// Like ImGui's own context, there is one theme for the program.
float pixelsPerPoint = 1;

// Pairs of first and last characters: Latin, Greek, Cyrillic, punctuation, arrows and the minus.
constexpr std::array<ImWchar, 17> letterRanges{0x20,   0x17F,  0x370,  0x3FF,  0x400,  0x45F,
                                               0x200B, 0x203A, 0x20AC, 0x20AC, 0x2190, 0x2193,
                                               0x2212, 0x2212, 0xFFFD, 0xFFFD, 0};
constexpr std::array<ImWchar, 3> iconRanges{0xF000, 0xF2FF, 0};

void addFont(FontFile file, float points, const ImWchar* ranges, ImFontConfig config = {}) {
    // Reading it here turns a missing font into a message, where ImGui would abort.
    const std::string bytes = readFile(fontFile(file));
    void* owned = std::memcpy(ImGui::MemAlloc(bytes.size()), bytes.data(), bytes.size());
    config.OversampleH = 1;
    config.PixelSnapH = true;
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(owned, static_cast<int>(bytes.size()), px(points),
                                               &config, ranges);
}

void loadFonts() {
    ImGui::GetIO().Fonts->Clear();
    ImFontConfig icons;
    icons.MergeMode = true;
    icons.GlyphMinAdvanceX = px(14);
    addFont(FontFile::Text, 16, letterRanges.data());
    addFont(FontFile::Icons, 13, iconRanges.data(), icons);
    addFont(FontFile::Heading, 16, letterRanges.data());
    addFont(FontFile::Code, 17, letterRanges.data());
    uploadFonts();
}

void setMetrics(ImGuiStyle& style) {
    style.WindowPadding = {px(12), px(10)};
    style.FramePadding = {px(8), px(4)};
    style.ItemSpacing = {px(6), px(5)};
    style.ItemInnerSpacing = {px(4), px(4)};
    style.CellPadding = {px(6), px(3)};
    style.IndentSpacing = px(14);
    style.ScrollbarSize = px(10);
    style.GrabMinSize = px(18);
    style.WindowMinSize = {1, 1};
    style.WindowRounding = style.PopupRounding = px(8);
    style.FrameRounding = style.GrabRounding = style.TabRounding = style.ScrollbarRounding = px(5);
    style.WindowBorderSize = style.PopupBorderSize = px(1);
    style.ChildBorderSize = 0;
}

void setColors(ImGuiStyle& style) {
    const auto paint = [&](ImU32 tint, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(tint);
    };
    // The window is cleared to the panels' colour, so that they need no fill of their own.
    paint(0, {ImGuiCol_ChildBg, ImGuiCol_MenuBarBg, ImGuiCol_ScrollbarBg, ImGuiCol_TableRowBg,
              ImGuiCol_TableHeaderBg, ImGuiCol_Tab});
    paint(color::text, {ImGuiCol_Text});
    paint(color::dim,
          {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
    paint(color::raised, {ImGuiCol_WindowBg, ImGuiCol_PopupBg});
    paint(color::line, {ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
    paint(color::field, {ImGuiCol_FrameBg, ImGuiCol_Button});
    paint(color::hover,
          {ImGuiCol_Border, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
           ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab, ImGuiCol_TabHovered});
    paint(color::accentSoft, {ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive});
    paint(color::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive,
                          ImGuiCol_PlotHistogram, ImGuiCol_PlotLines, ImGuiCol_DragDropTarget});
    paint(color::withAlpha(color::accent, 0.4f), {ImGuiCol_TextSelectedBg});
    paint(color::withAlpha(color::backdrop, 0.6f), {ImGuiCol_ModalWindowDimBg});
}

}  // namespace

void applyTheme(float scale) {
    pixelsPerPoint = scale;
    setMetrics(ImGui::GetStyle());
    setColors(ImGui::GetStyle());
    loadFonts();
}

float px(float points) { return std::round(points * pixelsPerPoint); }

FontScope::FontScope(Font font) { pushFont(ImGui::GetIO().Fonts->Fonts[static_cast<int>(font)]); }

FontScope::~FontScope() { ImGui::PopFont(); }

}  // namespace dapple
