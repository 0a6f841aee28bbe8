#include "import/open.hpp"

#include <algorithm>

#include "glsl/lexer.hpp"
#include "import/file_kind.hpp"
#include "import/glib.hpp"
#include "import/png_scene.hpp"
#include "import/web_shader.hpp"
#include "scene/owners.hpp"
#include "scene/scene_file.hpp"
#include "scene/spelling.hpp"

namespace dapple {
namespace {

constexpr std::string_view plainSurface = "dots";

/// The main view's objects, of which there is then at least one.
std::vector<Object>& shownObjects(Scene& scene, Library& library) {
    scene.picture.clear();
    if (scene.materials.empty()) {
        scene.materials.push_back({.name = "material"});
        chooseSurface(scene.materials[0], std::string{plainSurface}, library);
    }
    std::vector<Object>& objects = scene.views[mainView(scene)].objects;
    if (objects.empty()) objects.push_back({.name = "object", .material = scene.materials[0].name});
    return objects;
}

/// Whether a shader has the stock vertex stage and no inputs, and paints by screen position.
bool paintsTheScreen(const Shader& shader) {
    const StageSources& sources = std::get<ProgramPass>(shader.passes.back()).sources;
    const Path vertexFile = sources.at(ShaderStage::Vertex).origin(1).file;
    if (sources.size() != 2 || !(vertexFile.empty() || vertexFile == shader.file)) return false;
    bool position = false;
    int depth = 0;
    for (const Token& token : codeTokens(sources.at(ShaderStage::Fragment).text())) {
        depth += (token.text == "(" ? 1 : 0) - (token.text == ")" ? 1 : 0);
        if (depth == 0 && (token.text == "in" || token.text == "varying")) return false;
        position = position || token.text == "gl_FragCoord";
    }
    return position;
}

void openSurface(Scene& scene, const Path& file, Library& library) {
    showSurface(scene, file.string(), library);
    std::vector<Object>& objects = shownObjects(scene, library);
    const ShaderPtr shader = library.surface(*findMaterial(scene, objects[0].material)).shader;
    FileReader files = library.reader();
    if (objects.size() == 1 && objects[0].mesh == MeshRef{} &&
        (webShaderRole(file, files) || (shader && paintsTheScreen(*shader))))
        objects[0].mesh.source = screenMesh;
}

Scene openScene(const Path& file, Library& library) {
    FileReader files = library.reader();
    Scene scene = loadScene(file, files);
    mountEmbeddedFiles(scene, library);
    return scene;
}

/// Each kind of file is handed to its reader here.
bool openFile(Scene& scene, const Path& file, Library& library, Problems& warnings) {
    FileReader files = library.reader();
    switch (kindOfFile(file, files)) {
        case FileKind::Scene: scene = openScene(file, library); return true;
        case FileKind::Glib:
            scene = readGlib(file, library.dataFolder() / "shaders", files, warnings);
            return true;
        case FileKind::Capture: scene = loadPngScene(file, library); return true;
        case FileKind::Picture: showPicture(scene, file, library); break;
        case FileKind::Mesh: showMesh(scene, file.string(), library); break;
        case FileKind::Surface: openSurface(scene, file, library); break;
        case FileKind::Effect:
            scene.stack.push_back({.source = library.resolve(EntryKind::Effect, file.string())});
            break;
    }
    return false;
}

}  // namespace

Scene plainScene(Library& library) {
    Scene scene;
    shownObjects(scene, library);
    return scene;
}

Path fileToOpen(const std::string& fileOrName, Library& library) {
    if (looksLikeFile(fileOrName)) return fileOrName;
    return library.fileOf(EntryKind::Scene, library.resolve(EntryKind::Scene, fileOrName));
}

bool openInto(Scene& scene, const std::string& fileOrName, Library& library, Problems& warnings) {
    Scene changed = scene;
    const bool replaced = openFile(changed, fileToOpen(fileOrName, library), library, warnings);
    scene = std::move(changed);
    return replaced;
}

void showMesh(Scene& scene, const std::string& nameOrFile, Library& library) {
    FileReader files = library.reader();
    const bool isFile = looksLikeFile(nameOrFile);
    if (isFile)
        requireFile(nameOrFile, files);
    else if (const Problems unknown = library.assets().mesh({nameOrFile}).problems;
             !unknown.empty())
        throw Failure(unknown);
    for (Object& object : shownObjects(scene, library))
        object.mesh = {.source = isFile ? normalPath(nameOrFile).string() : nameOrFile,
                       .primitive = object.mesh.primitive,
                       .patchVertices = object.mesh.patchVertices};
}

void showSurface(Scene& scene, const std::string& nameOrFile, Library& library) {
    const std::string source = library.resolve(EntryKind::Surface, nameOrFile);
    const std::vector<Object>& objects = shownObjects(scene, library);
    for (Material& material : scene.materials)
        if (std::ranges::count(objects, material.name, &Object::material) > 0 &&
            (material.surface != source || !material.files.stages.empty()))
            chooseSurface(material, source, library);
}

void showPicture(Scene& scene, const Path& file, Library& library) {
    FileReader files = library.reader();
    requireFile(file, files);
    scene.picture = normalPath(file).string();
    scene.canvas.size.reset();
}

void chooseSurface(Material& material, const std::string& source, Library& library) {
    const Path beside = library.fileOf(EntryKind::Surface, source).replace_extension(".dapple");
    FileReader files = library.reader();
    Settings settings;
    if (files.exists(beside))
        for (const Material& starting : loadScene(beside, files).materials)
            if (settings.empty() && shortName(starting.surface) == shortName(source))
                settings = starting.settings;
    material = {.name = material.name, .surface = source, .settings = settings};
}

}  // namespace dapple
