// Bringing in shaders from elsewhere: pasting one, and adding a folder of them to the library.
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "editor/edits.hpp"
#include "editor/shader_files.hpp"
#include "import/open.hpp"
#include "import/web_shader.hpp"
#include "platform/folders.hpp"
#include "ui/features.hpp"
#include "ui/lab.hpp"

namespace dapple {
namespace {

enum class PasteAs { Frame, Surface, Effect };

void usePastedShader(Lab& lab, const std::string& text, WebFormat format, PasteAs use) {
    const char* code = format == WebFormat::Isf ? ".fs" : ".glsl";
    const Path file = unusedFile(madeFolder(userShaderFolder()), "pasted",
                                 format == WebFormat::ShadertoyExport ? ".json" : code);
    writeFile(file, text);
    lab.library.reload(file);
    if (use == PasteAs::Effect) {
        addEffect(lab.scene(), file.string());
    } else if (use == PasteAs::Surface) {
        showSurface(lab.scene(), file.string(), lab.library);
    } else {
        Scene alone;
        showMesh(alone, std::string{screenMesh}, lab.library);
        showSurface(alone, file.string(), lab.library);
        lab.replaceScene(std::move(alone), {});
        lab.untitledName = file.stem().string();
    }
    lab.notices.tell("Kept as " + file.string());
}

void pasteShader(Lab& lab) {
    const std::string text = plainText(lab.window.clipboard(), {});
    const std::optional<WebFormat> format = webFormatOf(text);
    if (!format)
        fail({}, "the clipboard holds no Shadertoy code with a mainImage(), Shadertoy JSON or ISF");
    const auto as = [&](PasteAs use) -> Task {
        return [=](Lab& current) { usePastedShader(current, text, *format, use); };
    };
    const Task alone = [fill = as(PasteAs::Frame)](Lab& current) {
        afterGuards(current, current.workbench.sceneGuards, fill);
    };
    lab.dialogs.ask({.title = "Paste shader",
                     .text = fmt::format("How should this {} shader be shown?",
                                         format == WebFormat::Isf ? "ISF" : "Shadertoy"),
                     .answers = {{"Alone", alone},
                                 {"As surface", as(PasteAs::Surface)},
                                 {"As effect", as(PasteAs::Effect)},
                                 {"Cancel"}}});
}

/// A folder on each line.
Path folderListFile() { return userFolder(UserFolder::Config) / "shader-folders.txt"; }

std::vector<std::string> rememberedFolders() {
    FileReader files;
    const std::string list = files.exists(folderListFile()) ? files.text(folderListFile()) : "";
    std::vector<std::string> folders;
    for (const std::string_view line : split(list, '\n'))
        if (!line.empty()) folders.emplace_back(line);
    return folders;
}

void addShaderFolder(Lab& lab, const Path& folder) {
    const std::size_t before = lab.library.entries(EntryKind::Effect).size();
    lab.library.addFolder(folder);
    std::vector<std::string> folders = rememberedFolders();
    std::erase(folders, folder.string());
    folders.push_back(folder.string());
    madeFolder(folderListFile().parent_path());
    writeFile(folderListFile(), fmt::format("{}\n", fmt::join(folders, "\n")));
    lab.notices.tell(fmt::format("The library now lists {}. New effects: {}", folder.string(),
                                 lab.library.entries(EntryKind::Effect).size() - before));
}

}  // namespace

void addWebShaders(Lab& lab) {
    lab.notices.guard([&] {
        for (const std::string& folder : rememberedFolders()) lab.library.addFolder(folder);
    });
    const Task chooseFolder = [](Lab& current) {
        current.dialogs.chooseFile({.title = "Add a folder of shaders",
                                    .purpose = FilePurpose::Folder,
                                    .chosen = addShaderFolder});
    };
    lab.workbench.actions.push_back({.title = "Paste shader",
                                     .menu = Menu::File,
                                     .group = 4,
                                     .shortcuts = {"Ctrl+Shift+V"},
                                     .run = pasteShader});
    lab.workbench.actions.push_back(
        {.title = "Add a folder of shaders…", .menu = Menu::File, .group = 4, .run = chooseFolder});
}

}  // namespace dapple
