#include "assets/obj_materials.hpp"

#include <tiny_obj_loader.h>

#include <algorithm>
#include <sstream>

#include "assets/obj_lines.hpp"
#include "base/text.hpp"

namespace dapple {
namespace {

/// A Kd statement with three numbers, since one alone means a grey.
std::string soundColor(const ObjStatement& statement, const Path& library) {
    const Location where{library, statement.line};
    const std::vector<std::string_view> numbers = words(withoutComment(statement.rest));
    for (const std::string_view number : numbers)
        if (!parseNumber(number)) fail(where, "{}", whyNotANumber(number));
    if (numbers.size() == 1) return fmt::format("Kd {0} {0} {0}\n", numbers[0]);
    if (numbers.size() < 3) fail(where, "Kd needs 1 number or 3");
    return fmt::format("Kd {} {} {}\n", numbers[0], numbers[1], numbers[2]);
}

/// tinyobjloader takes three words after -s, -o and -t, and so the file's name if there are fewer.
std::string soundTexture(std::string_view rest) {
    std::string text = "map_Kd";
    for (std::string_view word = takeWord(rest); !word.empty(); word = takeWord(rest)) {
        text += fmt::format(" {}", word);
        if (word != "-s" && word != "-o" && word != "-t") {
            if (rest.find(" -") == std::string_view::npos) return text + std::string{rest} + '\n';
            continue;
        }
        for (int i = 0; i < 3; ++i) {
            std::string_view ahead = rest;
            const std::string_view absent = word == "-s" ? "1" : "0";
            text += fmt::format(" {}", parseNumber(takeWord(ahead)) ? takeWord(rest) : absent);
        }
    }
    return text + '\n';
}

/// The statements of one material that Dapple uses, in a form that tinyobjloader reads rightly.
struct MaterialText {
    std::string name;
    std::string statements = "Kd 1 1 1\n";
    int textureLine = 0;
};

std::vector<MaterialText> materialTexts(std::string_view text, const Path& library,
                                        Problems& problems) {
    std::vector<MaterialText> materials;
    ObjLines lines{text};
    for (ObjStatement statement; lines.next(statement);) {
        const std::string keyword = lowerCase(statement.keyword);
        if (keyword == "newmtl") materials.push_back({std::string{trim(statement.rest)}});
        if (materials.empty()) continue;
        if (keyword == "kd") {
            const auto color = attempt([&] { return soundColor(statement, library); });
            materials.back().statements += color.value.value_or("");
            problems.insert(problems.end(), color.problems.begin(), color.problems.end());
        } else if (keyword == "map_kd") {
            materials.back().statements += soundTexture(statement.rest);
            materials.back().textureLine = statement.line;
        }
    }
    return materials;
}

tinyobj::material_t parsedMaterial(const MaterialText& text) {
    std::istringstream stream{"newmtl only\n" + text.statements};
    std::map<std::string, int> indices;
    std::vector<tinyobj::material_t> materials;
    tinyobj::LoadMtl(&indices, &materials, &stream, nullptr, nullptr);
    return materials.back();
}

/// A "#" starts a comment after a name only if a blank follows: 3ds Max writes "Material #2".
std::string_view withoutRemark(std::string_view name) {
    return trim(name.substr(0, name.find("# ")));
}

std::string_view unquoted(std::string_view name) {
    const bool quoted = name.size() > 1 && name.starts_with('"') && name.ends_with('"');
    return quoted ? name.substr(1, name.size() - 2) : name;
}

/// Blanks separate names, but are more often part of one, so a name runs on to its ".mtl".
std::vector<std::string> libraryNames(std::string_view rest) {
    std::vector<std::string> names;
    for (rest = withoutRemark(rest); !rest.empty() && !rest.starts_with('#');) {
        std::size_t length = 0;
        for (std::string_view ahead = rest; !ahead.empty();) {
            const std::string word = lowerCase(takeWord(ahead));
            length = rest.size() - ahead.size();
            if (word.ends_with(".mtl") || word.ends_with(".mtl\"")) break;
        }
        std::string& name = names.emplace_back(rest.substr(0, length));
        for (std::size_t at = 0; (at = name.find("\\ ", at)) != std::string::npos;)
            name.erase(at, 1);
        rest = trim(rest.substr(length));
    }
    return names;
}

}  // namespace

/// A path from the author's own machine still finds a file that lies beside the model.
std::optional<Path> ObjMaterials::locate(const Path& folder, std::string_view name) {
    for (const std::string_view whole : {unquoted(name), unquoted(trim(withoutComment(name)))})
        for (const std::string_view tried : {whole, whole.substr(whole.find_last_of("/\\") + 1)})
            if (std::optional<Path> file = files_.find(folder, tried)) return file;
    return std::nullopt;
}

void ObjMaterials::warn(Problem problem) {
    constexpr std::size_t mostWarnings = 50;
    problem.severity = Severity::Warning;
    if (warnings_.size() < mostWarnings) merge(warnings_, {&problem, 1});
}

void ObjMaterials::addLibraries(std::string_view names, const Location& where) {
    const Path folder = where.file.parent_path();
    for (const std::string& name : libraryNames(names)) {
        if (!tried_.insert(name).second) continue;
        if (const std::optional<Path> library = locate(folder, name)) {
            read(*library, folder);
        } else {
            libraryMissing_ = true;
            warn(warning(where, "cannot find the material file '{}'", name));
        }
    }
}

void ObjMaterials::read(const Path& library, const Path& objFolder) {
    Result<std::string> file = attempt([&] { return files_.text(library); });
    libraryMissing_ |= !file.value;
    for (const MaterialText& text :
         materialTexts(file.value.value_or(""), library, file.problems)) {
        const tinyobj::material_t parsed = parsedMaterial(text);
        const glm::vec3 color =
            glm::max(glm::vec3{parsed.diffuse[0], parsed.diffuse[1], parsed.diffuse[2]}, 0.0f);
        ObjMaterial material{color * colorScale(std::max({color.r, color.g, color.b}))};
        if (std::string name = parsed.diffuse_texname; !name.empty()) {
            std::ranges::replace(name, '\\', '/');
            std::optional<Path> texture = locate(library.parent_path(), name);
            if (!texture) texture = locate(objFolder, name);
            if (!texture)
                warn(warning({library, text.textureLine}, "cannot find the texture '{}'", name));
            const tinyobj::texture_option_t& options = parsed.diffuse_texopt;
            material.texture = texture.value_or(Path{});
            material.textureScale = {options.scale[0], options.scale[1]};
            material.textureOffset = {options.origin_offset[0], options.origin_offset[1]};
            // Some exporters write black to say that the texture gives the colour.
            if (color == glm::vec3{0}) material.color = glm::vec3{1};
        }
        materials_.emplace(text.name, material);
        materials_.emplace(withoutRemark(text.name), material);
    }
    for (const Problem& problem : file.problems) warn(problem);
}

const ObjMaterial& ObjMaterials::find(std::string_view name, const Location& where) {
    for (const std::string_view tried : {name, withoutRemark(name)})
        if (const auto found = materials_.find(tried); found != materials_.end())
            return found->second;
    // Blender writes these for faces without a material.
    const bool none = name.empty() || name == "None" || name == "(null)";
    if (!none && !libraryMissing_) warn(warning(where, "no material file defines '{}'", name));
    return materials_[std::string{name}];
}

}  // namespace dapple
