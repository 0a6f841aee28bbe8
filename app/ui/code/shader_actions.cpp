// Making a new shader or a copy of one, and opening it in the user's own editor.
#include <list>

#include "editor/edits.hpp"
#include "editor/shader_files.hpp"
#include "import/open.hpp"
#include "platform/external_editor.hpp"
#include "platform/folders.hpp"
#include "ui/code/scene_shaders.hpp"
#include "ui/features.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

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
             .chosen = [kind](Lab& current, const Path& file) {
                 createShader(current, kind, file);
             }});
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
        lab.later([owner](Lab& current) {
            current.workbench.editSource(current, {duplicateShader(current, owner)});
        });
    const bool needsCopy = lab.openFiles.isProtected(file);
    if (menuItem(needsCopy ? "Open a copy in my editor" : "Open in my editor", false,
                 needsCopy ? copiable : !file.empty()))
        lab.later([=](Lab& current) {
            editors->start(current, needsCopy ? duplicateShader(current, owner) : file);
        });
}

}  // namespace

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
         .run = [editors](
                    Lab& current) { editors->start(current, current.openFiles.front()->path()); },
         .enabled =
             [&files = lab.openFiles](const Lab& /*current*/) {
                 return files.front() != nullptr && !files.isProtected(files.front()->path());
             }});
    bench.shaderMenu = [editors](Lab& current, Owner owner) {
        drawShaderMenu(current, owner, editors);
    };
    bench.services.emplace_back([editors](Lab& current) { editors->check(current); });
}

}  // namespace dapple
