// The input is a glman scene and, after a form feed, the legacy shader that it may name as a.vert,
// a.geom and a.frag.
#include <algorithm>

#include "import/glib.hpp"

#include "glsl/legacy.hpp"
#include "scene/scene_file.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace dapple;
    const Path folder = normalPath("/no such folder");
    const std::string text{data, size};
    const std::size_t end = std::min(text.find('\f'), size);
    const std::string shader = text.substr(end);
    FileReader files{std::make_shared<Overlay>(Overlay{{folder / "a.glib", text.substr(0, end)},
                                                       {folder / "a.vert", shader},
                                                       {folder / "a.geom", shader},
                                                       {folder / "a.frag", shader}})};
    Problems warnings;
    const auto scene =
        attempt([&] { return readGlib(folder / "a.glib", folder, files, warnings); });
    if (scene.value && scene.value->views.empty()) std::abort();
    if (scene.value) attempt([&] { return printScene(*scene.value, folder / "a.dapple"); });

    StageSources sources;
    for (const auto stage : {ShaderStage::Vertex, ShaderStage::Geometry, ShaderStage::Fragment})
        sources[stage] = Source{shader, {folder / "a.frag", 1}};
    adaptLegacy(sources, size % 2 == 0);
    for (const auto& [stage, source] : sources)
        if (std::count(source.text().begin(), source.text().end(), '\n') != source.lineCount())
            std::abort();
    return 0;
}
