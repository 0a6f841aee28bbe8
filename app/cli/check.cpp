// dapple check FILE... [--json]
#include <utility>

#include "assets/obj_file.hpp"
#include "cli/commands.hpp"
#include "cli/report.hpp"
#include "import/file_kind.hpp"
#include "import/open.hpp"
#include "import/preload.hpp"
#include "platform/folders.hpp"
#include "platform/headless_context.hpp"
#include "render/renderer.hpp"
#include "scene/owners.hpp"
#include "scene/tracks.hpp"

namespace dapple {
namespace {

struct Checked {
    Problems problems;
    std::optional<ObjFile> mesh;
};

/// The faults of expressions, and values that no uniform takes.
Problems settingProblems(const Scene& scene, Library& library) {
    Problems problems;
    for (const Owner owner : ownersOf(scene)) {
        const Parameters parameters = parametersOf(scene, owner, library);
        const Settings& settings = settingsOf(scene, owner);
        valuesAt(parameters, settings, trackTime(scene.timeline, scene.timeline.time), problems);
        for (const auto& [name, setting] : settings)
            if (!parameters.empty() && !findParameter(parameters, name))
                problems.push_back(warning({}, "'{}' has a value for '{}', which its shader lacks",
                                           nameOf(scene, owner), name));
    }
    return problems;
}

/// Nothing is drawn, so a shader that would hang cannot.
Problems compilerProblems(const Scene& scene, Library& library) {
    const HeadlessContext context;
    Problems problems;
    for (const Material& material : scene.materials) {
        const LoadedShader& loaded = library.surface(material);
        merge(problems, loaded.problems);
        if (loaded.shader) merge(problems, Renderer::checkSurface(loaded.shader));
    }
    for (const Effect& effect : scene.stack) {
        const LoadedShader& loaded = library.effect(effect.source);
        merge(problems, loaded.problems);
        if (loaded.shader) merge(problems, Renderer::checkEffect(loaded.shader));
    }
    return problems;
}

Checked checkFile(const std::string& name, bool asEffect) {
    Library library{dataFolder()};
    FileReader files = library.reader();
    Checked checked;
    Scene scene;
    if (asEffect) {
        scene.stack.push_back({.source = library.resolve(EntryKind::Effect, name)});
    } else if (kindOfFile(fileToOpen(name, library), files) == FileKind::Mesh) {
        checked.mesh = loadObj(name, files);
        checked.problems = std::exchange(checked.mesh->mesh, {}).warnings;
    } else {
        openInto(scene, name, library, checked.problems);
    }
    merge(checked.problems, preload(scene, library));
    merge(checked.problems, settingProblems(scene, library));
    if (!scene.materials.empty() || !scene.stack.empty())
        merge(checked.problems, compilerProblems(scene, library));
    return checked;
}

Json checkedJson(const std::string& file, const Checked& checked) {
    Json json = Json::object();
    json.add("file", reportText(file));
    json.add("ok", Json::ofBoolean(!hasErrors(checked.problems)));
    json.add("problems", reportProblems(checked.problems));
    if (!checked.mesh) return json;
    Json bounds = Json::array();
    for (const glm::dvec3& corner : {checked.mesh->bounds.min, checked.mesh->bounds.max})
        for (int axis = 0; axis < 3; ++axis) bounds.parts.push_back(Json::ofNumber(corner[axis]));
    json.add("triangles", Json::ofNumber(static_cast<int>(checked.mesh->triangles)));
    json.add("area", Json::ofNumber(checked.mesh->area));
    json.add("bounds", bounds);
    return json;
}

void printChecked(const std::string& file, const Checked& checked) {
    printProblems(checked.problems);
    if (hasErrors(checked.problems)) return;
    fmt::print("{}: ok{}\n", file,
               checked.mesh ? fmt::format(", {} triangles", checked.mesh->triangles) : "");
    std::fflush(stdout);  // Keeps the two streams in order when they go to one file.
}

}  // namespace

int checkCommand(const Arguments& arguments) {
    Arguments files;
    bool json = false;
    bool asEffect = false;
    CommandLine line{"dapple check", "Loads and compiles files, and lists their problems."};
    line.files(files, "FILE", "Scenes, captures, shaders, meshes or pictures");
    line.flag("--json", json, "Print an array with an entry for each file");
    line.flag("--as-effect", asEffect, "Take shaders with a main() as effects, not surfaces");
    if (!line.parse(arguments)) return statusDone;
    if (files.empty()) throw UsageError{"name a file to check"};

    Json entries = Json::array();
    bool failed = false;
    for (const std::string& file : files) {
        Result<Checked> result = attempt([&] { return checkFile(file, asEffect); });
        Checked checked = std::move(result.value).value_or(Checked{result.problems});
        for (Problem& problem : checked.problems)
            if (problem.where.file.empty() || problem.where.file == normalPath(file))
                problem.where.file = file;
        failed = failed || hasErrors(checked.problems);
        if (json)
            entries.parts.push_back(checkedJson(file, checked));
        else
            printChecked(file, checked);
    }
    if (json) fmt::print("{}", printJson(entries));
    return failed ? statusFailed : statusDone;
}

}  // namespace dapple
