#include "ui/code/code_bars.hpp"

#include <utility>

#include "editor/text_commands.hpp"
#include "ui/actions.hpp"
#include "ui/code/problems_panel.hpp"
#include "ui/code/scene_shaders.hpp"
#include "ui/code/text_saving.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

/// Takes a bar from the top or the bottom of `rest`, and gives the row inside it for widgets.
Rect takeBar(Rect& rest, bool bottom, ImU32 tint = color::panel) {
    const Rect bar = rest.takeSide(1, bottom, ImGui::GetFrameHeight() + px(8));
    fillRect(bar, tint);
    return bar.inset({px(6), px(4)});
}

bool iconAtEnd(Rect& row, const char* glyph, std::string_view name) {
    ImGui::SetCursorScreenPos(toImGui(row.takeRight(row.size().y).min));
    return iconButton(glyph, name);
}

bool buttonAtEnd(Rect& row, std::string_view text) {
    const Rect box = row.takeRight(textWidth(text) + px(24));
    ImGui::SetCursorScreenPos({box.min.x + px(4), box.min.y});
    return button(text, Emphasis::Plain, box.size().x - px(4));
}

void placeField(Rect row) {
    ImGui::SetCursorScreenPos(toImGui(row.min));
    ImGui::SetNextItemWidth(std::max(row.size().x - px(4), 1.0f));
}

void editLater(Lab& lab, const Path& file) {
    lab.later([file](Lab& current) { current.workbench.editSource(current, {file}); });
}

float tabWidth(const TextFile& file) { return textWidth(file.path().filename().string()) + px(42); }

void drawFileTab(Lab& lab, const TextFile& file, Rect box) {
    const std::string name = file.path().filename().string();
    const bool front = &file == lab.openFiles.front();
    const bool hovered = ImGui::IsWindowHovered() && box.contains(toGlm(ImGui::GetMousePos()));
    if (front || hovered) fillRect(box, front ? color::backdrop : color::raised);
    ImGui::PushID(&file);
    const Rect corner = box.takeRight(px(26));
    ImGui::SetCursorScreenPos(toImGui(box.min));
    if (hotSpot("tab", box.size())) editLater(lab, file.path());
    nameItem(name, file.unsaved() ? "unsaved" : "saved");
    tooltip(file.path().string());
    drawFitted(name, {box.min + glm::vec2{px(12), 0}, box.max}, front ? color::text : color::dim);

    ImGui::SetCursorScreenPos(toImGui(corner.min));
    if (hotSpot("close", corner.size()) ||
        (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Middle)))
        lab.later([path = file.path()](Lab& current) { closeText(current, path); });
    nameItem(name + ".close");
    if (file.unsaved() && !ImGui::IsItemHovered())
        ImGui::GetWindowDrawList()->AddCircleFilled(toImGui(corner.centre()), px(4), color::accent);
    else if (front || hovered)
        drawFitted(icon::close, corner, ImGui::IsItemHovered() ? color::text : color::dim, 0.5f);
    ImGui::PopID();
}

}  // namespace

void drawFileTabs(Lab& lab, Rect& rest) {
    Rect strip = rest.takeTop(ImGui::GetFrameHeight() + px(6));
    Rect corner = strip.takeRight(strip.size().y + px(2)).inset({px(4), px(3)});
    const Rect anchor = corner;
    if (iconAtEnd(corner, icon::folder, "Open a shader of the scene")) ImGui::OpenPopup("files");
    if (beginPopupAt("files", anchor, px(300))) {
        for (const Path& file : shaderFilesOfScene(lab)) {
            ImGui::PushID(file.string().c_str());
            if (popupItem(file.filename().string(), false, icon::file,
                          file.parent_path().filename().string()))
                editLater(lab, file);
            ImGui::PopID();
        }
        ImGui::EndPopup();
    }
    float wanted = 0;
    for (const TextFile& file : lab.openFiles.all()) wanted += tabWidth(file);
    const float squeeze = strip.size().x / std::max({wanted, strip.size().x, 1.0f});
    for (const TextFile& file : lab.openFiles.all())
        drawFileTab(lab, file, strip.takeLeft(std::floor(tabWidth(file) * squeeze)));
}

void drawFileBanner(Lab& lab, const TextFile& file, Rect& rest) {
    const Path& path = file.path();
    if (file.conflicts()) {
        Rect row = takeBar(rest, false, color::withAlpha(color::warning, 0.15f));
        if (buttonAtEnd(row, "Keep mine"))
            lab.later([path](Lab& current) { current.openFiles.open(path).keepMine(); });
        if (buttonAtEnd(row, "Load theirs"))
            lab.later([path](Lab& current) { current.openFiles.open(path).takeTheirs(); });
        drawFitted("Another program changed this file.", row.inset({px(6), 0}), color::warning);
    } else if (file.unsaved() && lab.openFiles.isProtected(path)) {
        Rect row = takeBar(rest, true, color::raised);
        if (buttonAtEnd(row, "Save a copy"))
            lab.later([path](Lab& current) { saveText(current, path); });
        drawFitted("The original is never overwritten.", row.inset({px(6), 0}), color::label);
    }
}

void drawStatusBar(Lab& lab, const TextFile& file, const Problems& problems, Rect& rest) {
    const TextBuffer& buffer = file.buffer();
    const int line = buffer.lineAt(buffer.selection().cursor) + 1;
    const std::string place =
        fmt::format("{}:{}", line, buffer.columnAt(buffer.selection().cursor) + 1);
    Rect row = takeBar(rest, true);
    const Rect corner = row.takeRight(textWidth(place) + px(16)).inset({px(6), 0});
    nameRect("cursor", corner, place);
    drawFitted(place, corner, color::dim, 1);
    if (problems.empty()) {
        const auto keys = [&](const char* title) { return shortcutOf(actionTitled(lab, title)); };
        drawFitted(fmt::format("{} saves  ·  {} finds  ·  {} probes", keys("Save text"),
                               keys("Find"), keys("Probe the value at the cursor")),
                   row.inset({px(6), 0}), color::dim);
        return;
    }
    const auto here = std::ranges::find(problems, Location{file.path(), line}, &Problem::where);
    drawProblemLine(lab, here == problems.end() ? problems.front() : *here, row);
}

void drawProbeBar(Lab& lab, std::string& typed, Rect& rest) {
    std::optional<Probe>& probe = lab.inspection.probe;
    if (!probe) return;
    Rect row = takeBar(rest, true, color::raised);
    drawFitted(icon::probe, row.takeLeft(px(28)), color::accent, 0.5f);
    const bool stop = iconAtEnd(row, icon::close, "Stop probing");
    const std::string place = fmt::format("on line {}", probe->where.line);
    drawFitted(place, row.takeRight(textWidth(place) + px(12)), color::label, 0.5f);
    placeField(row);
    textField("probe", typed, "An expression");
    if (ImGui::IsItemDeactivatedAfterEdit()) probe->expression = typed;
    if (!ImGui::IsItemActive()) typed = probe->expression;
    if (stop) probe.reset();
}

void FindBar::open(const TextBuffer& buffer) {
    const std::string_view selected = buffer.text(buffer.selection());
    if (!selected.empty() && selected.find('\n') == std::string_view::npos) wanted_ = selected;
    shown_ = true;
    wantsFocus_ = true;
}

void FindBar::step(TextBuffer& buffer, CodeView& view, bool forward) const {
    const TextRange selection = buffer.selection();
    selectMatch(buffer, wanted_, forward ? selection.end() : selection.begin(), forward);
    view.revealCursor();
}

std::vector<TextRange> FindBar::draw(const Lab& lab, TextBuffer& buffer, CodeView& view,
                                     Rect& rest) {
    if (!shown_) return {};
    const std::string chord =
        ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows) ? lab.event.chord() : "";
    Rect row = takeBar(rest, false);
    if (iconAtEnd(row, icon::close, "Close find") || chord == "Escape") {
        shown_ = false;
        view.takeFocus();
    }
    if (iconAtEnd(row, icon::expanded, "Next match")) step(buffer, view, true);
    if (iconAtEnd(row, icon::previous, "Previous match")) step(buffer, view, false);
    const Rect counter = row.takeRight(px(84));
    placeField(row);
    if (std::exchange(wantsFocus_, false)) ImGui::SetKeyboardFocusHere();
    if (textField("find", wanted_, "Find", ImGuiInputTextFlags_AutoSelectAll)) {
        selectMatch(buffer, wanted_, buffer.selection().begin(), true);
        view.revealCursor();
    }
    if (ImGui::IsItemDeactivated() && chord.ends_with("Enter")) {
        step(buffer, view, chord == "Enter");
        wantsFocus_ = true;
    }

    std::vector<TextRange> matches = findAll(buffer, wanted_);
    const auto current = std::ranges::find(matches, buffer.selection());
    const std::string count =
        current == matches.end()
            ? fmt::format("{} found", matches.size())
            : fmt::format("{} of {}", current - matches.begin() + 1, matches.size());
    nameRect("matches", counter, count);
    if (!wanted_.empty())
        drawFitted(count, counter, matches.empty() ? color::error : color::dim, 0.5f);
    return matches;
}

}  // namespace dapple
