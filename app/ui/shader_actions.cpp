#include "ui/shader_actions.hpp"

#include <list>

#include "editor/edits.hpp"
#include "editor/shader_files.hpp"
#include "import/open.hpp"
#include "platform/external_editor.hpp"
#include "platform/folders.hpp"
#include "ui/controls.hpp"
#include "ui/features.hpp"
#include "ui/widgets.hpp"

namespace dapple {
namespace {

EntryKind entryKindOf(Owner owner) {
    return owner.kind == OwnerKind::Effect ? EntryKind::Effect : EntryKind::Surface;
}

/// Where the scene names the shader of a material or an effect; null if it lists stage files.
std::string* sourceNameOf(Scene& scene, Owner owner) {
    if (owner.kind == OwnerKind::Effect) return &scene.stack[owner.index].source;
    if (owner.kind != OwnerKind::Material) return nullptr;
    Material& material = scene.materials[owner.index];
    return material.files.stages.empty() ? &material.surface : nullptr;
}

/// Known also for a shader that cannot be read.
Path mainFileOf(Lab& lab, Owner owner) {
    if (const std::string* source = sourceNameOf(lab.scene(), owner))
        return attempt([&] { return lab.library.fileOf(entryKindOf(owner), *source); })
            .value.value_or(Path{});
    if (owner.kind != OwnerKind::Material) return {};
    return lab.scene().materials[owner.index].files.stages.rbegin()->second;
}

/// Switches `owner`, and all that share its shader, to a copy. Unsaved text goes with the copy.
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

void refuseProtected(Lab& lab, const Path& file) {
    if (lab.openFiles.isProtected(file))
        fail({file}, "Dapple's own folders are never written to; choose another one");
}

/// For a file that is no shader of the scene by itself, such as an include.
void saveTextElsewhere(Lab& lab, const Path& file, const Task& proceed) {
    lab.dialogs.chooseFile({.title = "Save a copy",
                            .purpose = FilePurpose::Save,
                            .start = madeFolder(userShaderFolder()) / file.filename(),
                            .chosen = [file, proceed](Lab& open, const Path& copy) {
                                refuseProtected(open, copy);
                                writeFile(copy, open.openFiles.open(file).encoded());
                                open.openFiles.close(file);
                                open.openFiles.open(copy).refresh();
                                if (proceed) proceed(open);
                            }});
}

void saveProtected(Lab& lab, const Path& file, const Task& proceed) {
    for (const Owner owner : ownersOf(lab.scene())) {
        const Path main = mainFileOf(lab, owner);
        const bool isStage = Path{main}.replace_extension(file.extension()) == file;
        if (!sourceNameOf(lab.scene(), owner) || !isStage) continue;
        duplicateShader(lab, owner);
        if (proceed) proceed(lab);
        return;
    }
    saveTextElsewhere(lab, file, proceed);
}

void askAboutConflict(Lab& lab, const Path& file, const Task& proceed) {
    const Task overwrite = [file, proceed](Lab& open) {
        open.openFiles.open(file).keepMine();
        saveText(open, file, proceed);
    };
    const Task load = [file](Lab& open) { open.openFiles.open(file).takeTheirs(); };
    lab.dialogs.ask(
        {.title = "Changed on disk",
         .text = fmt::format("Another program has changed {} since you began to edit it.",
                             file.filename().string()),
         .answers = {{"Overwrite", overwrite}, {"Load theirs", load}, {"Cancel"}}});
}

void createShader(Lab& lab, EntryKind kind, const Path& file) {
    refuseProtected(lab, file);
    writeTemplate(kind, file, lab.library);
    lab.library.addFolder(file.parent_path());
    lab.library.reload(file);
    lab.openFiles.close(file);
    const std::optional<Owner> material = lab.selection.materialIn(lab.scene());
    if (kind == EntryKind::Effect)
        addEffect(lab.scene(), file.string());
    else if (material && lab.scene().picture.empty())
        chooseSurface(lab.scene().materials[material->index], file.string(), lab.library);
    else
        showSurface(lab.scene(), file.string(), lab.library);
    lab.workbench.editSource(lab, {file});
}

Action newShaderAction(EntryKind kind) {
    const std::string noun = kind == EntryKind::Surface ? "surface" : "effect";
    const std::string extension = kind == EntryKind::Surface ? ".frag" : ".glsl";
    const Task ask = [=](Lab& lab) {
        lab.dialogs.chooseFile(
            {.title = "New " + noun,
             .purpose = FilePurpose::Save,
             .extensions = {extension},
             .start = unusedFile(madeFolder(userShaderFolder()), "my-" + noun, extension),
             .chosen = [kind](Lab& open, const Path& file) { createShader(open, kind, file); }});
    };
    return {.title = fmt::format("New {}…", noun), .menu = Menu::File, .group = 4, .run = ask};
}

/// The editors that were started and have not ended, so that a failure can be reported.
class StartedEditors {
public:
    void start(Lab& lab, const Path& file) {
        editors_.emplace_back(file);
        watchUntil_ = lab.now + 3;
    }
    void check(Lab& lab) {
        editors_.remove_if([](ExternalEditor& editor) { return editor.ended(); });
        if (!editors_.empty() && lab.now < watchUntil_) lab.wakeIn(0.25);
    }

private:
    std::list<ExternalEditor> editors_;
    double watchUntil_ = 0;
};

void drawShaderMenu(Lab& lab, Owner owner, const std::shared_ptr<StartedEditors>& editors) {
    const Path file = mainFileOf(lab, owner);
    const bool copiable = !file.empty() && sourceNameOf(lab.scene(), owner) != nullptr;
    if (menuItem("Duplicate the shader", false, copiable))
        lab.later([owner](Lab& open) {
            open.workbench.editSource(open, {duplicateShader(open, owner)});
        });
    const bool needsCopy = lab.openFiles.isProtected(file);
    if (menuItem(needsCopy ? "Open a copy in my editor" : "Open in my editor", false,
                 needsCopy ? copiable : !file.empty()))
        lab.later([=](Lab& open) {
            editors->start(open, needsCopy ? duplicateShader(open, owner) : file);
        });
}

}  // namespace

Path userShaderFolder() { return userFolder(UserFolder::Data) / "shaders"; }

void saveText(Lab& lab, const Path& file, const Task& proceed) {
    if (lab.openFiles.isProtected(file)) return saveProtected(lab, file, proceed);
    if (!lab.openFiles.open(file).save()) return askAboutConflict(lab, file, proceed);
    lab.openFiles.publish();
    if (proceed) proceed(lab);
}

void offerToSave(Lab& lab, std::vector<Path> files, const Task& proceed) {
    const Overlay unsaved = lab.openFiles.unsavedTexts();
    std::erase_if(files, [&](const Path& file) { return !unsaved.contains(file); });
    if (files.empty()) return proceed(lab);
    const Path file = files.back();
    files.pop_back();
    const Task rest = [files, proceed](Lab& open) { offerToSave(open, files, proceed); };
    const Task save = [file, rest](Lab& open) { saveText(open, file, rest); };
    lab.dialogs.ask({.title = "Unsaved text",
                     .text = fmt::format("Save your changes to {}?", file.filename().string()),
                     .answers = {{lab.openFiles.isProtected(file) ? "Save a copy" : "Save", save},
                                 {"Don't save", rest},
                                 {"Cancel"}}});
}

void closeText(Lab& lab, const Path& file) {
    offerToSave(lab, {file}, [file](Lab& open) { open.openFiles.close(file); });
}

std::vector<Path> shaderFilesOfScene(Lab& lab) {
    std::vector<Owner> owners = ownersOf(lab.scene());
    if (const auto picked = lab.selection.materialIn(lab.scene()))
        owners.insert(owners.begin(), *picked);
    std::vector<Path> files;
    for (const Owner owner : owners) {
        const LoadedShader* loaded = shaderOf(lab, owner);
        if (!loaded) continue;
        for (const Path& file :
             loaded->shader ? filesOf(*loaded->shader) : std::vector{mainFileOf(lab, owner)})
            if (!file.empty() && std::ranges::count(files, file) == 0) files.push_back(file);
    }
    return files;
}

void addShaderActions(Lab& lab) {
    const auto editors = std::make_shared<StartedEditors>();
    Workbench& bench = lab.workbench;
    lab.library.addFolder(userShaderFolder());
    bench.actions.push_back(newShaderAction(EntryKind::Surface));
    bench.actions.push_back(newShaderAction(EntryKind::Effect));
    bench.actions.push_back(
        {.title = "Open in my editor",
         .menu = Menu::File,
         .group = 4,
         .run = [editors](Lab& open) { editors->start(open, open.openFiles.front()->path()); },
         .enabled =
             [&files = lab.openFiles](const Lab& /*open*/) {
                 return files.front() != nullptr && !files.isProtected(files.front()->path());
             }});
    bench.shaderMenu = [editors](Lab& open, Owner owner) { drawShaderMenu(open, owner, editors); };
    bench.services.emplace_back([editors](Lab& open) { editors->check(open); });
    bench.closeGuards.emplace_back([](Lab& open, const Task& proceed) {
        std::vector<Path> files;
        for (const TextFile& file : open.openFiles.all()) files.push_back(file.path());
        offerToSave(open, files, proceed);
    });
}

}  // namespace dapple
