// Bringing files into the window, and leaving a scene behind, without losing work.
#include "import/file_kind.hpp"
#include "import/open.hpp"
#include "platform/folders.hpp"
#include "ui/lab.hpp"

namespace dapple {
namespace {

template <class Ask>
void onceLoaded(Lab& lab, Ask ask, const Task& use) {
    const auto asset = ask(lab.library.assets());
    if (asset.loading) {
        lab.retries.emplace_back([ask, use](Lab& again) { onceLoaded(again, ask, use); });
        return;
    }
    lab.notices.report(asset.problems);
    if (!hasErrors(asset.problems)) use(lab);
}

void openAtOnce(Lab& lab, const std::string& fileOrName) {
    Scene opened = lab.scene();
    Problems warnings;
    const bool replaces = openInto(opened, fileOrName, lab.library, warnings);
    lab.notices.report(warnings);
    if (!replaces) {
        lab.scene() = std::move(opened);
        return;
    }
    afterGuards(lab, lab.workbench.sceneGuards, [opened, fileOrName](Lab& agreed) {
        const bool sceneFile = extensionOf(fileOrName) == ".dapple";
        agreed.replaceScene(opened, sceneFile ? normalPath(fileOrName) : Path{});
        agreed.untitledName = shortName(fileOrName);
        if (extensionOf(fileOrName) == ".glib") agreed.importedFile = normalPath(fileOrName);
    });
}

}  // namespace

Path userShaderFolder() { return userFolder(UserFolder::Data) / "shaders"; }

void withMesh(Lab& lab, const MeshRef& mesh, const Task& use) {
    onceLoaded(
        lab, [mesh](AssetCache& assets) { return assets.mesh(mesh); }, use);
}

void withPicture(Lab& lab, const TextureRef& texture, TextureKind kind, const Task& use) {
    onceLoaded(
        lab, [texture, kind](AssetCache& assets) { return assets.picture(texture, kind); }, use);
}

void openInLab(Lab& lab, const std::string& fileOrName) {
    const Task open = [fileOrName](Lab& ready) { openAtOnce(ready, fileOrName); };
    const Path file = normalPath(fileToOpen(fileOrName, lab.library));
    FileReader files = lab.library.reader();
    const FileKind kind = kindOfFile(file, files);
    if (kind == FileKind::Mesh)
        withMesh(lab, {.source = file.string()}, open);
    else if (kind == FileKind::Picture)
        withPicture(lab, {.source = file.string()}, TextureKind::Flat, open);
    else
        open(lab);
}

void afterGuards(Lab& lab, std::vector<Guard> guards, const Task& proceed) {
    if (guards.empty()) return proceed(lab);
    const Guard first = std::move(guards.front());
    guards.erase(guards.begin());
    first(lab, [guards, proceed](Lab& agreed) { afterGuards(agreed, guards, proceed); });
}

void requestClose(Lab& lab) {
    std::vector<Guard> guards = lab.workbench.closeGuards;
    guards.insert(guards.end(), lab.workbench.sceneGuards.begin(), lab.workbench.sceneGuards.end());
    afterGuards(lab, guards, [](Lab& agreed) { agreed.closed = true; });
}

}  // namespace dapple
