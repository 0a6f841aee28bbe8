// Reads again whatever is saved on disk: shaders, assets, shader folders and the scene's own file.
#include "editor/scene_merge.hpp"
#include "import/open.hpp"
#include "platform/file_watcher.hpp"
#include "ui/features.hpp"
#include "ui/lab.hpp"

namespace dapple {
namespace {

class HotReload {
public:
    explicit HotReload(Window& window) : watcher_{[&window] { window.wake(); }} {}

    void applyChanges(Lab& lab) {
        followSceneFile(lab);
        for (const Path& file : watcher_.takeChanges()) {
            lab.library.reload(file);
            if (TextFile* open = lab.openFiles.find(file)) open->refresh();
            // What a `.glib` means depends on the uniforms that its shaders declare.
            if (file == sceneFile_ || extensionOf(sceneFile_) == ".glib") reloadScene(lab);
        }
    }

    /// After a render, the library knows every file that the picture came from.
    void watchDependencies(Lab& lab) {
        std::set<Path> paths = lab.library.dependencies();
        for (const Path& folder : lab.library.folders()) paths.insert(folder);
        for (const TextFile& file : lab.openFiles.all()) paths.insert(file.path());
        if (!sceneFile_.empty()) paths.insert(sceneFile_);
        watcher_.watch(paths);
    }

private:
    Result<Scene> readScene(Lab& lab) const {
        Problems warnings;
        Result<Scene> read = attempt([&] {
            Scene scene;
            openInto(scene, sceneFile_.string(), lab.library, warnings);
            return scene;
        });
        merge(read.problems, warnings);
        return read;
    }

    void followSceneFile(Lab& lab) {
        const Path& file = lab.sceneSource();
        if (file == sceneFile_) return;
        sceneFile_ = file;
        lab.sceneProblems.clear();
        if (file.empty()) return;
        const Result<Scene> read = readScene(lab);
        onDisk_ = read.value.value_or(lab.scene());
        if (read.value) lab.sceneProblems = read.problems;
    }

    void reloadScene(Lab& lab) {
        Result<Scene> read = readScene(lab);
        lab.sceneProblems = read.problems;
        if (!read.value) return;
        // The playhead stays, and a save that only moved it is no change.
        onDisk_.timeline.time = read.value->timeline.time = lab.scene().timeline.time;
        Scene merged = mergeScenes(onDisk_, lab.scene(), *read.value);
        onDisk_ = std::move(*read.value);
        if (merged == lab.scene()) return;
        const bool unsaved = lab.document.unsaved() && merged != onDisk_;
        lab.scene() = std::move(merged);
        if (!unsaved) lab.document.markSaved(lab.document.file());
        lab.notices.tell(fmt::format("Reloaded {}{}", sceneFile_.filename().string(),
                                     unsaved ? " and kept your unsaved changes" : ""));
    }

    FileWatcher watcher_;
    Path sceneFile_;
    Scene onDisk_;  ///< What the scene's file held when it was last read.
};

}  // namespace

void addHotReload(Lab& lab) {
    const auto reload = std::make_shared<HotReload>(lab.window);
    lab.workbench.services.emplace_back([reload](Lab& current) { reload->applyChanges(current); });
    lab.workbench.afterRender.emplace_back(
        [reload](Lab& current) { reload->watchDependencies(current); });
}

}  // namespace dapple
