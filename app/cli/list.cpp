// dapple list [--json]
#include <array>

#include "assets/primitives.hpp"
#include "cli/commands.hpp"
#include "cli/report.hpp"
#include "import/library.hpp"
#include "platform/folders.hpp"
#include "scene/scene_file.hpp"

namespace dapple {
namespace {

Json listedParameter(const Parameter& parameter) {
    constexpr std::array types{"float", "int", "bool", "texture"};
    const auto numbersJson = [](const Numbers& numbers) {
        Json list = Json::array();
        for (const float number : numbers) list.parts.push_back(Json::ofNumber(number));
        return numbers.size() == 1 ? list.parts[0] : list;
    };
    Json json = Json::object();
    json.add("name", reportText(parameter.name));
    json.add("type", reportText(types.at(static_cast<std::size_t>(parameter.type))));
    const auto* texture = std::get_if<TextureRef>(&parameter.initial);
    json.add("default", texture ? reportText(texture->source)
                                : numbersJson(std::get<Numbers>(parameter.initial)));
    if (parameter.range)
        json.add("range", numbersJson({parameter.range->min, parameter.range->max}));
    Json choices = Json::array();
    for (const Choice& choice : parameter.choices)
        choices.parts.push_back(reportText(choice.label));
    if (!choices.parts.empty()) json.add("choices", choices);
    json.add("help", reportText(parameter.help));
    return json;
}

Json listedEntry(const std::string& name, const std::string& summary) {
    Json json = Json::object();
    json.add("name", reportText(name));
    json.add("summary", reportText(summary));
    return json;
}

Json listedShaders(Library& library, EntryKind kind) {
    Json list = Json::array();
    for (const LibraryEntry& entry : library.entries(kind)) {
        const LoadedShader& loaded = kind == EntryKind::Effect
                                         ? library.effect(entry.source)
                                         : library.surface({.surface = entry.source});
        if (!loaded.shader) throw Failure(loaded.problems);
        Json parameters = Json::array();
        for (const Parameter& parameter : loaded.shader->parameters)
            parameters.parts.push_back(listedParameter(parameter));
        list.parts.push_back(listedEntry(entry.name, loaded.shader->summary));
        list.parts.back().add("parameters", parameters);
    }
    return list;
}

Json listing(Library& library) {
    Json meshes = Json::array();
    for (const std::string& name : primitiveNames()) meshes.parts.push_back(listedEntry(name, ""));
    Json scenes = Json::array();
    FileReader files = library.reader();
    for (const LibraryEntry& entry : library.entries(EntryKind::Scene))
        scenes.parts.push_back(listedEntry(entry.name, loadScene(entry.file, files).description));
    Json json = Json::object();
    json.add("surfaces", listedShaders(library, EntryKind::Surface));
    json.add("effects", listedShaders(library, EntryKind::Effect));
    json.add("meshes", meshes);
    json.add("scenes", scenes);
    return json;
}

}  // namespace

int listCommand(const Arguments& arguments) {
    bool json = false;
    CommandLine line{"dapple list", "Names the built-in surfaces, effects, meshes and scenes."};
    line.flag("--json", json, "Print them as JSON, with each shader's parameters");
    if (!line.parse(arguments)) return statusDone;

    Library library{dataFolder()};
    const Json all = listing(library);
    if (json) {
        fmt::print("{}", printJson(all));
        return statusDone;
    }
    for (const Json& section : all.members()) {
        fmt::print("{}:\n", section.name);
        for (const Json& entry : section.parts) {
            const std::string& summary = entry.at("summary").text();
            fmt::print("  {:<{}}{}\n", entry.at("name").text() + (summary.empty() ? "" : " "),
                       summary.empty() ? 1 : 18, summary);
        }
    }
    return statusDone;
}

}  // namespace dapple
