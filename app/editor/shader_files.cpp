#include "editor/shader_files.hpp"

#include <algorithm>

#include "glsl/reader.hpp"
#include "import/open.hpp"
#include "import/web_shader.hpp"
#include "scene/scene_file.hpp"

namespace dapple {

std::vector<Path> filesOf(const Shader& shader) {
    std::vector<Path> files{shader.file};
    const auto addFrom = [&](const Source& source) {
        for (const Path& place : source.files())
            if (const Path file = fileHoldingTab(place);
                !file.empty() && std::ranges::count(files, file) == 0)
                files.push_back(file);
    };
    addFrom(shader.functions);
    for (const ShaderPass& pass : shader.passes)
        if (const auto* program = std::get_if<ProgramPass>(&pass))
            for (const auto& [stage, source] : program->sources) addFrom(source);
    return files;
}

Path unusedFile(const Path& folder, const std::string& stem, const std::string& extension) {
    std::set<std::string> taken;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder, ignored))
        taken.insert(entry.path().stem().string());
    std::string name = stem;
    for (int number = 2; taken.contains(name); ++number) name = fmt::format("{}-{}", stem, number);
    return folder / (name + extension);
}

void writeTemplate(EntryKind kind, const Path& file, const Library& library) {
    const char* name = kind == EntryKind::Surface ? "surface.frag" : "effect.glsl";
    writeFile(file, readFile(library.dataFolder() / "shaders/templates" / name));
}

std::map<Path, Path> copyShader(EntryKind kind, const Path& file, const Path& folder,
                                Library& library) {
    FileReader reader = library.reader();
    if (const auto tabs = readSeveralTabs(file, library.dataFolder() / "shaders", reader)) {
        const Path unpacked = unusedFile(folder, file.stem().string() + "-copy", "");
        std::error_code reportedByWriting;
        fs::create_directory(unpacked, reportedByWriting);
        for (const auto& [name, text] : tabFiles(*tabs)) writeFile(unpacked / name, text);
        return {{file, unpacked / "Image.glsl"}};
    }
    const Path copy = unusedFile(folder, file.stem().string() + "-copy", file.extension().string());
    const auto beside = [&](const Path& extension) {
        return Path{copy}.replace_extension(extension);
    };
    std::map<Path, Path> copies{{file, copy}};
    if (kind == EntryKind::Surface && stageOfFile(file)) {
        for (const auto& [stage, original] : surfaceFilesBeside(file, reader).stages)
            copies[original] = beside(original.extension());
        Material starting{.name = "material"};
        chooseSurface(starting, file.string(), library);
        starting.surface = copy.string();
        if (!starting.settings.empty()) saveScene({.materials = {starting}}, beside(".dapple"));
    }
    if (const Path vertex = Path{file}.replace_extension(".vs"); reader.exists(vertex))
        copies[vertex] = beside(".vs");
    for (const auto& [original, renamed] : copies) writeFile(renamed, reader.bytes(original));
    return copies;
}

}  // namespace dapple
