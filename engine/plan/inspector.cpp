#include "plan/inspector.hpp"

#include "glsl/stock_vertex.hpp"
#include "glsl/surface_stage.hpp"
#include "glsl/types.hpp"
#include "glsl/unroll.hpp"

namespace dapple {
namespace {

void addSamplers(CodeFacts& facts, const Outline& outline) {
    for (const Declaration& uniform : outline.variables("uniform")) {
        const auto type = parseType(uniform.type);
        if (type && type->base == ParameterType::Texture && outline.mentions(uniform.name.text) > 1)
            facts.samplers.emplace(uniform.name.text, type->textureKind);
    }
}

/// The primitive in `layout(...) in;`.
std::optional<Primitive> inputPrimitive(const Outline& geometry) {
    static const std::map<std::string_view, Primitive> primitives{
        {"points", Primitive::Points},
        {"lines", Primitive::Wire},
        {"lines_adjacency", Primitive::LinesAdjacency},
        {"triangles", Primitive::Triangles},
        {"triangles_adjacency", Primitive::TrianglesAdjacency}};
    for (const TokenSpan statement : splitAt(geometry.code(), ";"))
        for (const auto& [name, primitive] : primitives)
            if (contains(statement, name) && statement.back().text == "in") return primitive;
    return std::nullopt;
}

CodeFacts inspectProgram(const Shader& shader, std::size_t pass) {
    const StageSources& sources = std::get<ProgramPass>(shader.passes[pass]).sources;
    CodeFacts facts;
    bool revealsBehind = false;
    for (const auto& [stage, source] : sources) {
        const Outline outline(source.text());
        addSamplers(facts, outline);
        facts.sizesPoints |= outline.mentions("gl_PointSize") > 0;
        if (stage == ShaderStage::Geometry && !sources.contains(ShaderStage::TessEvaluation))
            facts.geometryInput = inputPrimitive(outline);
        revealsBehind |= outline.mentions("gl_FragDepth") + outline.mentions("gl_SampleMask") > 0;
        facts.stage.loops |= outline.hasLoops();
        facts.stage.discards |= outline.mentions("discard") > 0;
    }
    facts.rigid = sources.size() == 2 && hasStockVertexStage(sources);
    facts.coversScreen = facts.rigid && !facts.stage.discards;
    facts.solid = facts.coversScreen && !revealsBehind;
    if (facts.coversScreen && !facts.stage.loops && shader.passes.size() == 1)
        if (auto stage = surfaceAsStage(shader))
            facts.asStage = std::make_shared<Shader>(std::move(*stage));
    return facts;
}

}  // namespace

const CodeFacts& Inspector::program(const ShaderPtr& shader, std::size_t pass) {
    const auto [entry, isNew] = entries_.try_emplace(keyOf({ProgramRecipe{shader, pass}}));
    if (isNew) entry->second = {shader, inspectProgram(*shader, pass)};
    return entry->second.facts;
}

const CodeFacts& Inspector::stage(const StageRecipe& stage) {
    const auto [entry, isNew] = entries_.try_emplace(keyOfCode(stage));
    if (isNew) {
        const Source code = codeOf(stage);
        const Outline outline(code.text());
        entry->second = {stage.shader, {.stage = inspectStage(outline, stage.function().function)}};
        addSamplers(entry->second.facts, outline);
    }
    return entry->second.facts;
}

void Inspector::sweep() {
    std::erase_if(entries_, [](const auto& entry) { return entry.second.shader.expired(); });
}

Source codeOf(const StageRecipe& stage) {
    const Source& code = stage.shader->functions;
    return stage.unroll ? code.withText(unrollLoops(code.text(), stage.constants)) : code;
}

}  // namespace dapple
