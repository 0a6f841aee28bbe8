#include "cli/scene_options.hpp"

#include <climits>

#include "base/text.hpp"
#include "capture/canvas.hpp"
#include "import/open.hpp"

namespace dapple {
namespace {

constexpr double latestTime = 1e9;

/// Any size passes here, so that the message about one too large can name the driver's limit.
glm::ivec2 sizeArgument(const std::string& text) {
    const std::string lower = lowerCase(text);
    const std::vector<std::string_view> sides = split(lower, 'x');
    if (sides.size() != 2) fail({}, "'{}' is not a size like 1920x1080", text);
    return {wholeArgument(sides[0], 1, INT_MAX), wholeArgument(sides[1], 1, INT_MAX)};
}

StencilPath pathArgument(const std::string& text) {
    if (text == "auto") return StencilPath::Automatic;
    if (text == "compute") return StencilPath::Compute;
    if (text == "fragment") return StencilPath::Fragment;
    fail({}, "'{}' is not auto, compute or fragment", text);
}

void addContentOptions(CommandLine& line, SceneOptions& options) {
    const auto assigning = [&options](AssignmentKind kind) {
        return [&options, kind](const std::string& text) {
            options.assignments.push_back(parseAssignment(kind, text));
        };
    };
    line.group("Scene");
    line.option("--mesh", "NAME|FILE", "What to draw; 'screen' fills the frame",
                [&](const std::string& text) { options.mesh = text; });
    line.option("--surface", "NAME|FILE", "The shader to draw it with",
                [&](const std::string& text) { options.surface = text; });
    line.option("--image", "FILE", "A picture in place of the 3D scene",
                [&](const std::string& text) { options.image = text; });
    line.option("--effect", "NAME|FILE", "Append to the stack; repeatable",
                [&](const std::string& text) { options.effects.push_back(text); });
    line.option("--set", "[OWNER.]PARAM=VALUE", "Such as uColor=1,0,0 or gaussian#2.sigma=4",
                assigning(AssignmentKind::Set));
    line.option("--key", "PARAM=T:V,T:V,...", "Animate by keytimes",
                assigning(AssignmentKind::Key));
    line.option("--expr", "PARAM=EXPR", "Animate by an expression of t",
                assigning(AssignmentKind::Expr));
}

void addCanvasOptions(CommandLine& line, SceneOptions& options) {
    line.group("Canvas");
    line.option("--size", "WxH", "In pixels (1280x720)",
                [&](const std::string& text) { options.size = sizeArgument(text); });
    line.option("--scale", "N", "Enlarge, and keep the look", [&](const std::string& text) {
        options.scale = numberArgument(text, limits::leastScale, limits::mostScale);
    });
    line.option("--samples", "N", "Antialiasing; 1 is none (4)", [&](const std::string& text) {
        options.samples = wholeArgument(text, 1, limits::samples);
    });
    line.option("--time", "T", "In seconds (0)", [&](const std::string& text) {
        options.time = numberArgument(text, -latestTime, latestTime);
    });
    line.option("--fps", "F", "Frames a second (60)", [&](const std::string& text) {
        options.framesPerSecond = numberArgument(text, limits::leastFps, limits::mostFps);
    });
    line.flag("--hdr", options.hdr, "Keep values above 1, in 16-bit float buffers");
    line.flag("--transparent", options.transparent, "Leave the background out");
    line.option("--path", "auto|compute|fragment", "How stencil effects run",
                [&](const std::string& text) { options.path = pathArgument(text); });
    line.flag("--no-fuse", options.noFuse, "Give each stage a pass of its own");
}

void openFiles(BuiltScene& built, const Arguments& files, Library& library) {
    bool first = true;
    for (const std::string& name : files) {
        const Path file = normalPath(fileToOpen(name, library));
        const bool replaced = openInto(built.scene, name, library, built.warnings);
        if (replaced && !first)
            fail({name}, "a scene replaces the files before it; name one scene, and name it first");
        // A bundled scene that is opened by its name has no file, so saving it asks where.
        if (extensionOf(name) == ".dapple") built.sceneFile = file;
        built.inputs.insert(file);
        first = false;
    }
}

void applyCanvasOptions(Scene& scene, const SceneOptions& options) {
    if (options.size) scene.canvas.size = options.size;
    scene.canvas.scale = options.scale.value_or(scene.canvas.scale);
    scene.canvas.samples = options.samples.value_or(scene.canvas.samples);
    scene.canvas.hdr = scene.canvas.hdr || options.hdr;
    scene.timeline.time = options.time.value_or(scene.timeline.time);
    scene.timeline.framesPerSecond =
        options.framesPerSecond.value_or(scene.timeline.framesPerSecond);
}

void applyAssignments(Scene& scene, const SceneOptions& options, Library& library) {
    try {
        for (const Assignment& assignment : options.assignments)
            applyAssignment(scene, assignment, library);
    } catch (const Failure& failure) {
        // A shader that cannot be read has no parameters, so its own fault is the real cause.
        Problems causes;
        const auto blame = [&](const LoadedShader& loaded) {
            if (!loaded.shader) merge(causes, loaded.problems);
        };
        for (const Material& material : scene.materials) blame(library.surface(material));
        for (const Effect& effect : scene.stack) blame(library.effect(effect.source));
        throw Failure(causes.empty() ? failure.problems() : causes);
    }
}

}  // namespace

bool SceneOptions::namesContent() const {
    return !files.empty() || mesh || surface || image || !effects.empty() || !assignments.empty();
}

void addSceneOptions(CommandLine& line, SceneOptions& options) {
    line.files(options.files, "FILE",
               "A scene or its name, a capture, a shader, a mesh or a picture");
    addContentOptions(line, options);
    addCanvasOptions(line, options);
}

BuiltScene buildScene(const SceneOptions& options, Library& library) {
    BuiltScene built{.scene = plainScene(library)};
    Scene& scene = built.scene;
    openFiles(built, options.files, library);
    if (options.mesh) showMesh(scene, *options.mesh, library);
    if (options.surface) showSurface(scene, *options.surface, library);
    if (options.image) showPicture(scene, *options.image, library);
    for (const std::string& effect : options.effects)
        scene.stack.push_back({.source = library.resolve(EntryKind::Effect, effect)});
    if (scene.stack.size() > limits::effects)
        fail({}, "a stack has at most {} effects", limits::effects);
    applyCanvasOptions(scene, options);
    applyAssignments(scene, options, library);
    if (options.transparent) makeBackgroundTransparent(scene);
    return built;
}

}  // namespace dapple
