#include "ui/controls/shader_picker.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ui/actions.hpp"
#include "ui/widgets/imgui_versions.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

/// Names that start with the query come before those that only contain it.
std::vector<LibraryEntry> matchingEntries(std::vector<LibraryEntry> entries,
                                          std::string_view query) {
    const std::string wanted = lowerCase(trim(query));
    const auto place = [&](const LibraryEntry& entry) {
        return lowerCase(entry.name).find(wanted);
    };
    std::erase_if(entries,
                  [&](const LibraryEntry& entry) { return place(entry) == std::string::npos; });
    std::ranges::stable_sort(entries, {}, place);
    return entries;
}

std::string summaryOf(Library& library, EntryKind kind, const std::string& source) {
    const LoadedShader& loaded =
        kind == EntryKind::Effect ? library.effect(source) : library.surface({.surface = source});
    return loaded.shader ? loaded.shader->summary : "";
}

void browseForShader(Lab& lab, EntryKind kind, const ShaderPicker::Chosen& chosen) {
    lab.dialogs.chooseFile(
        {.title = kind == EntryKind::Effect ? "Add an effect" : "Choose a surface",
         .extensions = {".frag", ".glsl", ".fs", ".json"},
         .chosen = [kind, chosen](Lab& answered, const Path& file) {
             chosen(answered, answered.library.resolve(kind, file.string()));
         }});
}

/// Gives the index that was clicked. Only the rows in sight have their files read.
std::optional<int> drawMatches(Lab& lab, EntryKind kind, const std::vector<LibraryEntry>& entries,
                               int highlighted, bool follow) {
    const float rows = std::clamp(static_cast<float>(entries.size()), 1.0f, 14.0f);
    const float height = std::min(rows * listItemPitch(), ImGui::GetIO().DisplaySize.y * 0.5f);
    beginPane("matches", {0, std::max(height, 1.0f)}, false);
    if (follow)
        ImGui::SetScrollY((static_cast<float>(highlighted) + 0.5f) * listItemPitch() - height / 2);
    std::optional<int> clicked;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(entries.size()), listItemPitch());
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const std::string summary = summaryOf(lab.library, kind, entries[i].source);
            ImGui::PushID(i);
            if (listItem(entries[i].name, i == highlighted)) clicked = i;
            Rect row = itemRect().inset({px(8), 0});
            row.takeLeft(std::max(textWidth(entries[i].name) + px(12), px(104)));
            drawFitted(summary, row, i == highlighted ? color::label : color::dim);
            tooltip(summary);
            ImGui::PopID();
        }
    }
    if (entries.empty()) showText("  Nothing by that name", color::dim);
    ImGui::EndChild();
    return clicked;
}

}  // namespace

void ShaderPicker::draw(Lab& lab, EntryKind kind, const Chosen& chosen) {
    const NameScope scope("pick");
    if (ImGui::IsWindowAppearing()) *this = {};
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-FLT_MIN);
    const bool typed = textField("search", query_, fmt::format("{}  Search", icon::search));
    const std::vector<LibraryEntry> entries = matchingEntries(lab.library.entries(kind), query_);

    const std::string chord = lab.event.chord();
    const int step = (chord == "Down" ? 1 : 0) - (chord == "Up" ? 1 : 0);
    const int last = std::max(static_cast<int>(entries.size()) - 1, 0);
    highlighted_ = typed ? 0 : std::clamp(highlighted_ + step, 0, last);
    std::optional<int> choice = drawMatches(lab, kind, entries, highlighted_, typed || step != 0);
    if (chord == "Enter" && !entries.empty()) choice = highlighted_;
    if (choice)
        lab.later(
            [chosen, source = entries[*choice].source](Lab& current) { chosen(current, source); });

    ImGui::Separator();
    if (popupItem("From a file…", false, icon::folder)) browseForShader(lab, kind, chosen);
    const Action& create =
        actionTitled(lab, kind == EntryKind::Effect ? "New effect…" : "New surface…");
    if (popupItem(create.title, false, icon::code)) lab.later(create.run);
    if (choice) ImGui::CloseCurrentPopup();
}

void drawEditButton(Lab& lab, Owner owner) {
    if (!iconButton(icon::code, "Edit the source")) return;
    const LoadedShader& loaded = *lab.shaderOf(owner);
    if (!loaded.shader && loaded.problems.empty()) return;
    const Location where = loaded.shader ? Location{loaded.shader->file} : loaded.problems[0].where;
    lab.later([where](Lab& current) { current.workbench.editSource(current, where); });
}

}  // namespace dapple
