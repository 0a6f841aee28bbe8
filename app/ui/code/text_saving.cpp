#include "ui/code/text_saving.hpp"

#include "platform/folders.hpp"
#include "ui/code/scene_shaders.hpp"

namespace dapple {
namespace {

/// For a file that is no shader of the scene by itself, such as an include.
void saveTextElsewhere(Lab& lab, const Path& file, const Task& proceed) {
    lab.dialogs.chooseFile({.title = "Save a copy",
                            .purpose = FilePurpose::Save,
                            .start = madeFolder(userShaderFolder()) / file.filename(),
                            .chosen = [file, proceed](Lab& current, const Path& copy) {
                                refuseProtected(current, copy);
                                writeFile(copy, current.openFiles.open(file).encoded());
                                current.openFiles.close(file);
                                current.openFiles.open(copy).refresh();
                                if (proceed) proceed(current);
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
    const Task overwrite = [file, proceed](Lab& current) {
        current.openFiles.open(file).keepMine();
        saveText(current, file, proceed);
    };
    const Task load = [file](Lab& current) { current.openFiles.open(file).takeTheirs(); };
    lab.dialogs.ask(
        {.title = "Changed on disk",
         .text = fmt::format("Another program has changed {} since you began to edit it.",
                             file.filename().string()),
         .answers = {{"Overwrite", overwrite}, {"Load theirs", load}, {"Cancel"}}});
}

}  // namespace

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
    const Task rest = [files, proceed](Lab& current) { offerToSave(current, files, proceed); };
    const Task save = [file, rest](Lab& current) { saveText(current, file, rest); };
    lab.dialogs.ask({.title = "Unsaved text",
                     .text = fmt::format("Save your changes to {}?", file.filename().string()),
                     .answers = {{lab.openFiles.isProtected(file) ? "Save a copy" : "Save", save},
                                 {"Don't save", rest},
                                 {"Cancel"}}});
}

void closeText(Lab& lab, const Path& file) {
    offerToSave(lab, {file}, [file](Lab& current) { current.openFiles.close(file); });
}

}  // namespace dapple
