#include "fuzz/target.hpp"

#include <algorithm>
#include <array>

#include "plan/generate.hpp"
#include "plan/plan.hpp"
#include "scene/scene_file.hpp"

namespace dapple::fuzz {
namespace {

struct OneShader : ShaderSource {
    const LoadedShader& surface(const Material& /*material*/) override { return loaded; }
    const LoadedShader& effect(const std::string& /*source*/) override { return loaded; }
    LoadedShader loaded;
};

Scene sceneUsing(ShaderRole role) {
    if (role == ShaderRole::Effect) return {.stack = {Effect{}}};
    return {.views = {View{.objects = {Object{}}}}, .materials = {Material{}}};
}

}  // namespace

std::span<const Target> targets() {
    static constexpr std::array all{Target{"glib", checkGlib, glibSamples},
                                    Target{"obj", checkObj, objSamples},
                                    Target{"picture", checkPicture, pictureSamples},
                                    Target{"scene", checkScene, sceneSamples},
                                    Target{"shader", checkShader, shaderSamples},
                                    Target{"web_shader", checkWebShader, webShaderSamples}};
    return all;
}

void require(bool holds, const char* promise) {
    if (!holds) throw std::logic_error{fmt::format("broken promise: {}", promise)};
}

std::vector<std::string> partsOf(std::string_view input, std::size_t count) {
    std::vector<std::string> parts(count);
    for (std::string& part : parts) {
        part = input.substr(0, input.find('\f'));
        input.remove_prefix(std::min(part.size() + 1, input.size()));
    }
    return parts;
}

Path inputFile(std::string_view name) { return normalPath("/no such folder") / name; }

FileReader readerOf(Overlay files) {
    return FileReader{std::make_shared<Overlay>(std::move(files))};
}

Path checkoutFolder() { return DAPPLE_SOURCE_FOLDER; }

Samples filesIn(std::string_view folder, std::string_view extension) {
    const fs::directory_iterator listing{checkoutFolder() / folder};
    Samples contents;
    for (const Path& file : std::set<Path>{begin(listing), end(listing)})
        if (file.extension() == extension) contents.push_back(readFile(file));
    return contents;
}

void requireSavable(const Scene& scene) {
    const Path file = inputFile("saved.dapple");
    const Result<std::string> text = attempt([&] { return printScene(scene, file); });
    if (text.value)
        require(parseScene(*text.value, file) == scene, "a saved scene opens as it was");
    else
        require(text.problems[0].message.ends_with("not UTF-8"), "a scene can be saved");
}

void requireDrawable(const ShaderPtr& shader, ShaderRole role, bool compute) {
    OneShader source;
    source.loaded.shader = shader;
    attempt([&] {
        const Frame frame = evaluate(sceneUsing(role), source, {.size = {64, 64}});
        const PlanOptions options{.path = compute ? StencilPath::Compute : StencilPath::Fragment};
        Inspector inspector;
        for (const Pass& pass : planFrame(frame, {options}, inspector).passes)
            for (const Draw& draw : pass.draws)
                for (const auto& [stage, code] : generate(draw.recipe))
                    require(std::ranges::count(code.text(), '\n') == code.lineCount(),
                            "each generated line has an origin");
        return true;
    });
}

}  // namespace dapple::fuzz
