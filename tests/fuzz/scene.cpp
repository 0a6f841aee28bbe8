// Scenes, wherever they are kept. The parts of an input: a scene; lines of --set, --key and --expr,
// each after its first letter; a file embedded beside the scene in a PNG; a recovery record; a
// window's layout.
#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "editor/layout.hpp"
#include "editor/recovery_record.hpp"
#include "fuzz/target.hpp"
#include "import/assignment.hpp"
#include "import/png_scene.hpp"
#include "scene/owners.hpp"
#include "scene/scene_file.hpp"
#include "scene/sources.hpp"
#include "scene/tracks.hpp"

namespace dapple::fuzz {
namespace {

constexpr std::string_view assignmentsSample = R"(s camera.eye=1,2,3
s background=#ff880080
s projection=orthographic
k fov=0:40,1.5:60:ease,3:50
k light.position=0:1,2,3:step,2:3,2,1
e sphere.rotation=30*t;mod(t,2);clamp(sin(pi*t),0,1)
s uTexture=textures/bricks.png
s uTexture.wrap=mirror
s gaussian#1.radius=4
)";

void applyLines(Scene& scene, std::string_view lines, Library& library) {
    for (const std::string_view line : split(lines, '\n')) {
        if (line.empty()) continue;
        const auto kind = static_cast<AssignmentKind>(line[0] == 'k' ? 1 : 2 * (line[0] == 'e'));
        attempt([&] {
            applyAssignment(scene, parseAssignment(kind, std::string{line.substr(1)}), library);
            return true;
        });
    }
}

void requireFiniteValues(const Scene& scene, Library& library) {
    const auto isFinite = [](float number) { return std::isfinite(number); };
    Problems ignored;
    for (const Owner owner : ownersOf(scene))
        for (const auto& [name, value] :
             valuesAt(parametersOf(scene, owner, library), settingsOf(scene, owner),
                      trackTime(scene.timeline, scene.timeline.time + 0.5), ignored))
            if (const auto* numbers = std::get_if<Numbers>(&value))
                require(std::ranges::all_of(*numbers, isFinite), "every value is finite");
}

void checkInsidePng(const std::string& scene, const std::string& embedded) {
    const Path png = inputFile("a.png");
    Library library{checkoutFolder()};
    library.setOverlay(png, encodePng(Image::blank({1, 1}),
                                      {{"dapple:scene", scene}, {"dapple:file:0", embedded}}));
    attempt([&] { return loadPngScene(png, library); });
    for (const auto& [file, content] : library.overlay())
        require(file.string().starts_with(png.string()), "an embedded file stays in its PNG");
}

void checkWindowFiles(const std::string& record, const std::string& layout) {
    const Path file = inputFile("recovery");
    if (const auto read = attempt([&] { return parseRecord(record, file); }); read.value)
        require(parseRecord(printRecord(*read.value, file), file) == *read.value,
                "a recovery record comes back as it was");
    const Layout read = parseLayout(layout);
    require(read.zoom >= Layout::leastZoom && read.zoom <= Layout::mostZoom &&
                std::min(read.windowSize.x, read.windowSize.y) > 0,
            "any layout opens a window");
}

}  // namespace

bool checkScene(std::string_view input) {
    const std::vector<std::string> parts = partsOf(input, 5);
    checkWindowFiles(parts[3], parts[4]);
    if (!parts[2].empty()) checkInsidePng(parts[0], parts[2]);
    Result<Scene> scene = attempt([&] { return parseScene(parts[0], inputFile("a.dapple")); });
    if (!scene.value) return false;
    requireSavable(*scene.value);

    // Only the checkout's shaders are read, each once.
    static Library library{checkoutFolder()};
    changePaths(*scene.value, [](const Path& /*file*/) { return inputFile("missing.glsl"); });
    applyLines(*scene.value, parts[1], library);
    requireFiniteValues(*scene.value, library);
    return true;
}

Samples sceneSamples() {
    Samples samples = filesIn("assets/scenes", ".dapple");
    samples.push_back(readFile(checkoutFolder() / "tests/data/format-1.dapple"));
    const RecoveryRecord record{.name = "a", .texts = {{inputFile("a.frag"), "void main() {}"}}};
    samples.push_back(fmt::format(
        "{}\f{}\fshaders/a.frag\ndm9pZA==\f{}\f{}",
        R"({"format": 1, "materials": [{"surface": "unlit"}], "objects": [{}],
"stack": ["gaussian", "shaders/a.frag"]})",
        assignmentsSample, printRecord(record, inputFile("recovery")), printLayout({})));
    return samples;
}

}  // namespace dapple::fuzz
