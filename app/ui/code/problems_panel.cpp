#include "ui/code/problems_panel.hpp"

#include <algorithm>

#include "editor/text_commands.hpp"
#include "ui/features.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

std::string shortPlace(const Location& where) {
    const std::string name = where.file.filename().string();
    return where.line > 0 && !name.empty() ? fmt::format("{}:{}", name, where.line) : name;
}

/// Drivers quote the name at fault as `name'. Selecting it scrolls a long line to the mistake.
void selectQuotedName(TextBuffer& buffer, const Problem& problem) {
    const std::string& message = problem.message;
    const std::size_t start = message.find('`');
    if (start == std::string::npos) return;
    const std::string name = message.substr(start + 1, message.find('\'', start) - start - 1);
    for (const TextRange match : findAll(buffer, name))
        if (buffer.lineAt(match.begin()) + 1 == problem.where.line &&
            buffer.text(wordAt(buffer, match.begin())) == name)
            return buffer.select(match);
}

void goToProblem(Lab& lab, const Problem& problem) {
    if (problem.where.line == 0 || problem.where.file.empty()) return lab.show(tab::problems);
    lab.later([problem](Lab& current) {
        current.workbench.editSource(current, problem.where);
        if (TextFile* file = current.openFiles.find(problem.where.file))
            selectQuotedName(file->buffer(), problem);
    });
}

float problemHeadWidth(const Problem& problem) {
    return px(28) +
           (problem.where.file.empty() ? 0 : textWidth(shortPlace(problem.where)) + px(12));
}

/// Adds a row that can be clicked, with the icon and the place. Gives the room for the message.
Rect drawProblemHead(Lab& lab, const Problem& problem, glm::vec2 size) {
    if (hotSpot("problem", size)) goToProblem(lab, problem);
    nameItem("problem", describe(problem));
    Rect row = itemRect();
    if (ImGui::IsItemHovered()) fillRect(row, color::hover, px(5));
    tooltip(describe(problem));
    Rect head = row.takeLeft(problemHeadWidth(problem)).takeTop(ImGui::GetFrameHeight());
    const bool isError = problem.severity == Severity::Error;
    drawFitted(isError ? icon::error : icon::warning, head.takeLeft(px(28)),
               isError ? color::error : color::warning, 0.5f);
    drawFitted(shortPlace(problem.where), head, color::accent);
    return row;
}

constexpr std::string_view runAnyway = "Run anyway";

void drawRunAnyway(Lab& lab) {
    if (button(runAnyway))
        lab.later([](Lab& current) { current.preview.renderer.allowRunaways(); });
    tooltip("The window will not answer until each frame is done");
}

void drawProblems(Lab& lab) {
    const Problems problems = currentProblems(lab);
    if (lab.preview.rendered.refusedRunaway) drawRunAnyway(lab);
    if (problems.empty()) showText("No problems.", color::dim);
    const float width = ImGui::GetContentRegionAvail().x;
    const float padding = ImGui::GetStyle().FramePadding.y;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const Problem& problem : problems) {
        ImGui::PushID(static_cast<int>(&problem - problems.data()));
        const char* message = problem.message.c_str();
        const float wrap = std::max(width - problemHeadWidth(problem) - px(6), px(60));
        const float height = ImGui::CalcTextSize(message, nullptr, false, wrap).y + 2 * padding;
        const Rect room = drawProblemHead(lab, problem, {width, height});
        ImGui::GetWindowDrawList()->AddText(nullptr, 0, {room.min.x, room.min.y + padding},
                                            color::text, message, nullptr, wrap);
        ImGui::PopID();
    }
    ImGui::PopStyleVar();
}

/// The first error, along the bottom of the picture, unless a panel shows it already.
void drawErrorStrip(Lab& lab) {
    const Problems problems = currentProblems(lab);
    nameValue("problems", std::to_string(problems.size()));
    if (!hasErrors(problems) || lab.isShown(tab::problems)) return;
    const TextFile* edited = lab.isShown(tab::editor) ? lab.openFiles.front() : nullptr;
    const bool refused = lab.preview.rendered.refusedRunaway;
    if (!refused && edited && edited->path() == problems.front().where.file) return;
    const Rect strip = Rect{lab.preview.area}.takeBottom(ImGui::GetFrameHeight() + px(8));
    fillRect(strip, color::raised);
    const NameScope scope("viewport");
    Rect row = strip.inset(glm::vec2{px(4)});
    if (refused) {
        const float width = textWidth(runAnyway) + 2 * ImGui::GetStyle().FramePadding.x;
        ImGui::SetCursorScreenPos(toImGui(row.takeRight(width).min));
        drawRunAnyway(lab);
    }
    drawProblemLine(lab, problems.front(), row);
}

void goToNextProblem(Lab& lab) {
    const Problems problems = currentProblems(lab);
    std::size_t next = 0;
    if (const TextFile* file = lab.openFiles.front()) {
        const Location here{file->path(),
                            file->buffer().lineAt(file->buffer().selection().cursor) + 1};
        for (std::size_t i = 0; i < problems.size(); ++i)
            if (problems[i].where == here) next = (i + 1) % problems.size();
    }
    if (!problems.empty()) goToProblem(lab, problems[next]);
}

}  // namespace

Problems currentProblems(const Lab& lab) {
    Problems problems = lab.sceneProblems;
    merge(problems, lab.preview.rendered.problems);
    std::ranges::stable_sort(problems, std::greater{}, &Problem::severity);
    return problems;
}

void drawProblemLine(Lab& lab, const Problem& problem, Rect row) {
    ImGui::SetCursorScreenPos(toImGui(row.min));
    drawFitted(problem.message, drawProblemHead(lab, problem, row.size()), color::text);
}

void addProblemsPanel(Lab& lab) {
    lab.workbench.panels.push_back({.title = tab::problems,
                                    .icon = icon::warning,
                                    .draw = drawProblems,
                                    .badge = [](const Lab& current) {
                                        return static_cast<int>(currentProblems(current).size());
                                    }});
    lab.workbench.overlays.emplace_back(drawErrorStrip);
    lab.workbench.actions.push_back(
        {.title = "Go to next problem",
         .menu = Menu::Edit,
         .group = 6,
         .shortcuts = {"F8"},
         .run = goToNextProblem,
         .enabled = [](const Lab& current) { return !currentProblems(current).empty(); },
         .whileTyping = true});
}

}  // namespace dapple
