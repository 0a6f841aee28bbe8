// The Editor panel, its actions, and compiling as the user types.
#include <utility>

#include "editor/text_commands.hpp"
#include "import/shadertoy_tabs.hpp"
#include "ui/actions.hpp"
#include "ui/code/code_bars.hpp"
#include "ui/code/code_keys.hpp"
#include "ui/code/problems_panel.hpp"
#include "ui/code/scene_shaders.hpp"
#include "ui/code/text_saving.hpp"
#include "ui/features.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

/// Long enough that a word is not compiled letter by letter.
constexpr double typingPause = 0.2;

/// Probes the selection or the variable at the cursor; a second time, it stops.
void probeAtCursor(Lab& lab) {
    const TextFile& file = *lab.openFiles.front();
    const TextBuffer& buffer = file.buffer();
    const Probe probe{{file.path(), buffer.lineAt(buffer.selection().begin()) + 1},
                      std::string{expressionAtCursor(buffer)}};
    std::optional<Probe>& current = lab.inspection.probe;
    if (current && (current == probe || probe.expression.empty())) return current.reset();
    if (probe.expression.empty())
        return lab.notices.tell(
            "Put the cursor on a variable, or select an expression, to probe it");
    lab.openFiles.publish();
    lab.inspection.showStage({});
    current = probe;
}

void drawCodeMenu(Lab& lab) {
    TextBuffer& buffer = lab.openFiles.front()->buffer();
    drawActionItem(lab, actionTitled(lab, "Probe the value at the cursor"),
                   !expressionAtCursor(buffer).empty());
    ImGui::Separator();
    for (const CodeCommand& command : codeCommands())
        if (!command.title.empty() && menuItem(command.title, false, true, command.shortcuts[0]))
            lab.notices.guard([&] { command.run(buffer, lab.window); });
}

class CodeEditor {
public:
    void draw(Lab& lab) {
        const NameScope scope("editor");
        Rect rest = remainingRect();
        drawFileTabs(lab, rest);
        TextFile* file = lab.openFiles.front();
        if (!file) {
            drawFitted("Open one of the scene's shaders with the button above.", rest, color::dim,
                       0.5f);
            return;
        }
        focused_ = ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows);
        CodeView& view = views_[file->path()];
        CodeMarks marks{.problems = currentProblems(lab)};
        std::erase_if(marks.problems,
                      [&](const Problem& problem) { return problem.where.file != file->path(); });
        if (const auto& probe = lab.inspection.probe; probe && probe->where.file == file->path())
            marks.probedLine = probe->where.line;
        drawStatusBar(lab, *file, marks.problems, rest);
        drawProbeBar(lab, typedProbe_, rest);
        drawFileBanner(lab, *file, rest);
        marks.matches = find_.draw(lab, file->buffer(), view, rest);

        const std::uint64_t version = file->buffer().version();
        ImGui::PushID(file->path().string().c_str());
        view.draw(lab, file->buffer(), rest, marks, drawCodeMenu);
        ImGui::PopID();
        if (file->buffer().version() != version) compileAt_ = lab.now + typingPause;
    }

    void compileWhenTypingRests(Lab& lab) {
        std::erase_if(views_, [&](const auto& view) { return !lab.openFiles.find(view.first); });
        if (lab.now < compileAt_) return lab.wakeIn(compileAt_ - lab.now);
        lab.openFiles.publish();
    }

    void edit(Lab& lab, const Location& where) {
        TextFile& file = lab.openFiles.open(fileHoldingTab(where.file));
        CodeView& view = views_[file.path()];
        if (where.line > 0 && fileHoldingTab(where.file) == where.file) {
            file.buffer().placeCursor(file.buffer().line(where.line - 1).begin());
            moveCursor(file.buffer(), Motion::LineStart, false);
        }
        view.revealCursor();
        view.takeFocus();
        lab.show(tab::editor);
    }

    void toggle(Lab& lab) {
        if (lab.isShown(tab::editor)) {
            lab.layout[Place::Beside].open = false;
            return;
        }
        lab.show(tab::editor);
        const std::vector<Path> files = shaderFilesOfScene(lab);
        if (const TextFile* front = lab.openFiles.front())
            edit(lab, {front->path()});
        else if (!files.empty())
            edit(lab, {files.front()});
    }

    void openFind(Lab& lab) { find_.open(lab.openFiles.front()->buffer()); }

    void findAgain(Lab& lab, bool forward) {
        TextFile& file = *lab.openFiles.front();
        find_.step(file.buffer(), views_[file.path()], forward);
    }

    bool focused() const { return focused_; }

private:
    std::map<Path, CodeView> views_;
    FindBar find_;
    std::string typedProbe_;
    double compileAt_ = 0;
    bool focused_ = false;
};

void addTextActions(Lab& lab, const std::shared_ptr<CodeEditor>& editor) {
    const Condition shown = [&files = lab.openFiles](const Lab& current) {
        return current.isShown(tab::editor) && files.front() != nullptr;
    };
    const Condition focused = [=](const Lab& current) {
        return shown(current) && editor->focused();
    };
    // Ctrl+S saves the text while the editor has the focus or something to save; else the scene.
    const Condition savable = [=, &files = lab.openFiles](const Lab& current) {
        return shown(current) && (editor->focused() || files.front()->unsaved());
    };
    const auto add = [&](const char* title, Menu menu, const char* shortcut, Condition enabled,
                         Task run) {
        lab.workbench.actions.push_back({.title = title,
                                         .menu = menu,
                                         .group = 5,
                                         .shortcuts = {shortcut},
                                         .run = std::move(run),
                                         .enabled = std::move(enabled),
                                         .whileTyping = true});
    };
    add("Save text", Menu::File, "Ctrl+S", savable, [](Lab& current) {
        const TextFile& file = *current.openFiles.front();
        if (file.unsaved() || !current.openFiles.isProtected(file.path()))
            saveText(current, Path{file.path()});
    });
    add("Close text", Menu::File, "Ctrl+W", focused,
        [](Lab& current) { closeText(current, Path{current.openFiles.front()->path()}); });
    add("Find", Menu::Edit, "Ctrl+F", shown, [editor](Lab& current) { editor->openFind(current); });
    add("Find next", Menu::Edit, "F3", shown,
        [editor](Lab& current) { editor->findAgain(current, true); });
    add("Find previous", Menu::Edit, "Shift+F3", shown,
        [editor](Lab& current) { editor->findAgain(current, false); });
    add("Probe the value at the cursor", Menu::Edit, "Ctrl+P", shown, probeAtCursor);
}

}  // namespace

void addCodeEditor(Lab& lab) {
    const auto editor = std::make_shared<CodeEditor>();
    Workbench& bench = lab.workbench;
    bench.panels.push_back({.title = tab::editor,
                            .icon = icon::code,
                            .place = Place::Beside,
                            .draw = [editor](Lab& current) { editor->draw(current); },
                            .padded = false});
    bench.services.emplace_back(
        [editor](Lab& current) { editor->compileWhenTypingRests(current); });
    bench.editSource = [editor](Lab& current, const Location& where) {
        editor->edit(current, where);
    };
    bench.actions.push_back(
        {.title = tab::editor,
         .menu = Menu::View,
         .shortcuts = {"F2"},
         .run = [editor](Lab& current) { editor->toggle(current); },
         .checked = [](const Lab& current) { return current.isShown(tab::editor); },
         .toolbarIcon = icon::code,
         .whileTyping = true});
    addTextActions(lab, editor);
    bench.closeGuards.emplace_back([](Lab& current, const Task& proceed) {
        std::vector<Path> files;
        for (const TextFile& file : current.openFiles.all()) files.push_back(file.path());
        offerToSave(current, files, proceed);
    });
    // A remembered layout may have the panel open, and it should not be empty.
    if (lab.isShown(tab::editor))
        lab.later([](Lab& current) {
            if (const auto files = shaderFilesOfScene(current); !files.empty())
                current.openFiles.open(files[0]);
        });
}

}  // namespace dapple
