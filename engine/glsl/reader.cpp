#include "glsl/reader.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "glsl/includes.hpp"
#include "glsl/legacy.hpp"
#include "glsl/stages.hpp"
#include "glsl/stock_vertex.hpp"
#include "glsl/uniforms.hpp"

namespace dapple {
namespace {

constexpr std::array<std::pair<std::string_view, ShaderStage>, 5> stageExtensions{{
    {".vert", ShaderStage::Vertex},
    {".tesc", ShaderStage::TessControl},
    {".tese", ShaderStage::TessEvaluation},
    {".geom", ShaderStage::Geometry},
    {".frag", ShaderStage::Fragment},
}};

/// The first paragraph of the `//` comment that comes before any code.
std::string summaryOf(const Source& source) {
    std::string summary;
    int number = 0;
    for (const std::string_view line : split(source.text(), '\n')) {
        // An included file's comment follows at once, and is about that file.
        if (source.origin(++number).file != source.origin(1).file) break;
        if (summary.empty() && (line.empty() || line.starts_with("#version"))) continue;
        if (!line.starts_with("//") || trim(line.substr(2)).empty()) break;
        summary += fmt::format("{}{}", summary.empty() ? "" : " ", trim(line.substr(2)));
    }
    return summary;
}

Path assetsBeside(const Path& shaderFolder) { return normalPath(shaderFolder / "../assets"); }

/// Makes `shader` the one program of `sources`.
ProgramPass& addProgram(Shader& shader, StageSources sources, Coordinates coordinates,
                        UniformContext context, bool gstap = false) {
    shader.summary = summaryOf(sources.at(ShaderStage::Fragment));
    context.legacy = adaptLegacy(sources, gstap);
    for (const auto& [stage, source] : sources) {
        if (Outline{source.text()}.mentions("main") == 0)
            fail({source.origin(1).file.empty() ? shader.file : source.origin(1).file},
                 "the shader has no main()");
        addParameters(shader, source, context);
    }
    merge(shader.warnings, addStockVertexStage(sources, coordinates));
    return std::get<ProgramPass>(shader.passes.emplace_back(ProgramPass{std::move(sources)}));
}

Shader effectFrom(Shader shader, Source source, const UniformContext& context) {
    if (!Outline{source.text()}.find("main")) {
        shader.summary = summaryOf(source);
        addParameters(shader, source, context);
        shader.functions = std::move(source);
        addStages(shader);
        return shader;
    }
    ProgramPass& pass = addProgram(shader, {{ShaderStage::Fragment, std::move(source)}},
                                   Coordinates::AnyVec2, context);
    const auto picture =
        std::ranges::find(shader.parameters, ParameterType::Texture, &Parameter::type);
    if (picture != shader.parameters.end()) {
        pass.values[picture->name] =
            TextureRef{fmt::format("{}{}", bufferPrefix, inputBuffer), Filter::Linear, Wrap::Clamp};
        shader.parameters.erase(picture);
    }
    return shader;
}

}  // namespace

std::optional<ShaderStage> stageOfFile(const Path& file) {
    for (const auto& [extension, stage] : stageExtensions)
        if (extension == extensionOf(file)) return stage;
    return std::nullopt;
}

SurfaceFiles surfaceFilesBeside(const Path& file, FileReader& files) {
    SurfaceFiles surface;
    for (const auto& [extension, stage] : stageExtensions)
        if (const Path beside = Path{file}.replace_extension(extension); files.exists(beside))
            surface.stages[stage] = beside;
    surface.stages[stageOfFile(file).value_or(ShaderStage::Fragment)] = file;
    return surface;
}

Shader readSurface(const SurfaceFiles& surface, const Path& shaderFolder, FileReader& files) {
    if (!surface.stages.contains(ShaderStage::Fragment))
        fail({surface.stages.empty() ? Path{} : surface.stages.begin()->second},
             "a surface needs a fragment stage: a .frag file of the same name");
    const Path& file = surface.stages.at(ShaderStage::Fragment);
    Shader shader{.name = file.stem().string(), .file = file};
    StageSources sources;
    for (const auto& [stage, stageFile] : surface.stages)
        sources[stage] = readSource(stageFile, shaderFolder, files);
    addProgram(shader, std::move(sources), Coordinates::ByName,
               {assetsBeside(shaderFolder), files, surface.controls}, surface.gstap);
    return shader;
}

Shader readEffect(const Path& file, const Path& shaderFolder, FileReader& files) {
    return effectFrom({.name = file.stem().string(), .file = file},
                      readSource(file, shaderFolder, files), {assetsBeside(shaderFolder), files});
}

Shader parseSurface(std::string name, std::string_view fragment) {
    Shader shader{.name = std::move(name)};
    FileReader files;
    addProgram(shader, {{ShaderStage::Fragment, Source{fragment}}}, Coordinates::ByName,
               {{}, files});
    return shader;
}

Shader parseEffect(std::string name, std::string_view text) {
    FileReader files;
    return effectFrom({.name = std::move(name)}, Source{text}, {{}, files});
}

bool hasEffectStages(std::string_view text) {
    const Outline outline(text);
    return hasStages(outline) && !outline.find("main");
}

}  // namespace dapple
