#include "ui/code/scene_shaders.hpp"

#include <algorithm>

#include "editor/shader_files.hpp"
#include "platform/folders.hpp"

namespace dapple {
namespace {

EntryKind entryKindOf(Owner owner) {
    return owner.kind == OwnerKind::Effect ? EntryKind::Effect : EntryKind::Surface;
}

}  // namespace

std::string* sourceNameOf(Scene& scene, Owner owner) {
    if (owner.kind == OwnerKind::Effect) return &scene.stack[owner.index].source;
    if (owner.kind != OwnerKind::Material) return nullptr;
    Material& material = scene.materials[owner.index];
    return material.files.stages.empty() ? &material.surface : nullptr;
}

Path mainFileOf(Lab& lab, Owner owner) {
    if (const std::string* source = sourceNameOf(lab.scene(), owner))
        return attempt([&] { return lab.library.fileOf(entryKindOf(owner), *source); })
            .value.value_or(Path{});
    if (owner.kind != OwnerKind::Material) return {};
    return lab.scene().materials[owner.index].files.stages.rbegin()->second;
}

Path duplicateShader(Lab& lab, Owner owner) {
    lab.openFiles.publish();
    const Path file = mainFileOf(lab, owner);
    const Path folder =
        lab.openFiles.isProtected(file) ? madeFolder(userShaderFolder()) : file.parent_path();
    const auto copies = copyShader(entryKindOf(owner), file, folder, lab.library);
    for (const auto& [original, copy] : copies) {
        lab.library.reload(copy);
        const TextFile* open = lab.openFiles.find(original);
        if (!open) continue;
        lab.openFiles.open(copy).buffer().select(open->buffer().selection());
        lab.openFiles.close(original);
    }
    for (const Owner other : ownersOf(lab.scene()))
        if (std::string* source = sourceNameOf(lab.scene(), other);
            source != nullptr && mainFileOf(lab, other) == file)
            *source = copies.at(file).string();
    lab.notices.tell("Now using your copy, " + copies.at(file).string());
    return copies.at(file);
}

std::vector<Path> shaderFilesOfScene(Lab& lab) {
    std::vector<Owner> owners = ownersOf(lab.scene());
    if (const auto picked = lab.selection.materialIn(lab.scene()))
        owners.insert(owners.begin(), *picked);
    std::vector<Path> files;
    for (const Owner owner : owners) {
        const LoadedShader* loaded = lab.shaderOf(owner);
        if (!loaded) continue;
        for (const Path& file :
             loaded->shader ? filesOf(*loaded->shader) : std::vector{mainFileOf(lab, owner)})
            if (!file.empty() && std::ranges::count(files, file) == 0) files.push_back(file);
    }
    return files;
}

void refuseProtected(Lab& lab, const Path& file) {
    if (lab.openFiles.isProtected(file))
        fail({file}, "Dapple's own folders are never written to; choose another one");
}

}  // namespace dapple
