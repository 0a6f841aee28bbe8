// New, Open, Save and the recent files, and the question before unsaved changes are dropped.
#include <utility>

#include "editor/recent_files.hpp"
#include "import/open.hpp"
#include "platform/folders.hpp"
#include "scene/scene_file.hpp"
#include "ui/features.hpp"
#include "ui/lab.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

Path recentList() { return userFolder(UserFolder::State) / "recent.txt"; }

/// The list is a convenience: failing to write it must not look like a failed save.
void noteRecent(const Path& file) {
    attempt([&] {
        madeFolder(recentList().parent_path());
        rememberFile(recentList(), file);
        return true;
    });
}

void saveSceneAs(Lab& lab, const Task& proceed);

/// `proceed` runs only if the scene is safely on disk.
void writeSceneTo(Lab& lab, const Path& file, const Task& proceed) {
    const Problems problems = attempt([&] {
                                  saveScene(lab.snapshot(), file);
                                  return true;
                              }).problems;
    if (!problems.empty()) {
        const Task elsewhere = [proceed](Lab& current) { saveSceneAs(current, proceed); };
        return lab.dialogs.ask({.title = "The scene was not saved",
                                .text = fmt::format("{}: {}", file.string(), problems[0].message),
                                .answers = {{"Save elsewhere…", elsewhere}, {"Cancel"}}});
    }
    lab.document.markSaved(file);
    lab.importedFile.clear();
    lab.notices.tell("Saved " + file.string());
    if (proceed) proceed(lab);
}

void saveSceneAs(Lab& lab, const Task& proceed) {
    const Path& own = lab.document.file();
    const bool fresh = own.empty() || lab.openFiles.isProtected(own);
    const Path suggested = lab.importedFile.parent_path() / (lab.documentName() + ".dapple");
    lab.dialogs.chooseFile({.title = "Save the scene",
                            .purpose = FilePurpose::Save,
                            .extensions = {".dapple"},
                            .start = fresh ? suggested : own,
                            .chosen = [proceed](Lab& current, const Path& file) {
                                writeSceneTo(current, file, proceed);
                            }});
}

void saveOwnFile(Lab& lab, const Task& proceed) {
    const Path file = lab.document.file();
    if (file.empty() || lab.openFiles.isProtected(file)) return saveSceneAs(lab, proceed);
    const Task write = [file, proceed](Lab& current) { writeSceneTo(current, file, proceed); };
    if (!hasErrors(lab.sceneProblems) || !FileReader{}.exists(file)) return write(lab);
    // Someone is editing the file by hand, and what they wrote could not be taken in.
    lab.dialogs.ask(
        {.title = "Changed on disk",
         .text = fmt::format("Another program has changed {}, and it cannot be read: {}",
                             file.filename().string(), lab.sceneProblems[0].message),
         .answers = {{"Overwrite", write}, {"Cancel"}}});
}

void offerToSaveScene(Lab& lab, const Task& proceed) {
    if (!lab.document.unsaved()) return proceed(lab);
    const Task save = [proceed](Lab& current) { saveOwnFile(current, proceed); };
    lab.dialogs.ask({.title = "Unsaved scene",
                     .text = fmt::format("Save your changes to “{}”?", lab.documentName()),
                     .answers = {{"Save", save}, {"Don't save", proceed}, {"Cancel"}}});
}

void startNewScene(Lab& lab) {
    Scene scene = plainScene(lab.library);
    // From straight ahead, a torus would be edge-on and a cube a square.
    scene.views[0].camera["eye"] = Numbers{1, 1.6f, 2.8f};
    afterGuards(lab, lab.workbench.sceneGuards,
                [scene](Lab& agreed) { agreed.replaceScene(scene, {}); });
}

void openAndRemember(Lab& lab, const Path& file) {
    openInLab(lab, file.string());
    noteRecent(file);
}

void chooseFileToOpen(Lab& lab) {
    lab.dialogs.chooseFile({.title = "Open a scene, shader, mesh or picture",
                            .start = lab.document.file().parent_path(),
                            .chosen = openAndRemember});
}

void drawRecentFiles(Lab& lab, std::vector<Path>& files) {
    if (ImGui::IsWindowAppearing()) files = recentFiles(recentList());
    const NameScope scope("recent");
    if (files.empty()) menuItem("No files yet", false, false);
    for (const Path& file : files) {
        ImGui::PushID(file.string().c_str());
        if (menuItem(file.filename().string(), false, true, file.parent_path().filename().string()))
            lab.later([file](Lab& current) { openAndRemember(current, file); });
        tooltip(file.string());
        ImGui::PopID();
    }
}

}  // namespace

void addSceneFiles(Lab& lab) {
    Workbench& bench = lab.workbench;
    const auto add = [&](const char* title, int group, const char* shortcut, Task run) {
        bench.actions.push_back({.title = title,
                                 .menu = Menu::File,
                                 .group = group,
                                 .shortcuts = {shortcut},
                                 .run = std::move(run),
                                 .whileTyping = true});
    };
    add("New scene", 0, "Ctrl+N", startNewScene);
    add("Open…", 0, "Ctrl+O", chooseFileToOpen);
    bench.actions.push_back({.title = "Open recent",
                             .menu = Menu::File,
                             .submenu = [files = std::vector<Path>{}](Lab& current) mutable {
                                 drawRecentFiles(current, files);
                             }});
    add("Save scene", 1, "Ctrl+S", [](Lab& current) { saveOwnFile(current, {}); });
    add("Save scene as…", 1, "Ctrl+Shift+S", [](Lab& current) { saveSceneAs(current, {}); });
    bench.sceneGuards.emplace_back(offerToSaveScene);
    bench.services.emplace_back([noted = Path{}](Lab& current) mutable {
        const Path& file = current.sceneSource();
        if (std::exchange(noted, file) != file && !file.empty()) noteRecent(file);
    });
}

}  // namespace dapple
