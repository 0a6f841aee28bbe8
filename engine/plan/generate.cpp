#include "plan/generate.hpp"

#include <algorithm>

#include "glsl/isolate.hpp"
#include "glsl/legacy_version.hpp"
#include "glsl/types.hpp"
#include "plan/program_code.hpp"
#include "plan/stage_code.hpp"

namespace dapple {
namespace {

constexpr std::string_view fillingVertexStage = R"(#version 330 core
in vec4 aPosition;
void main() { gl_Position = aPosition; }
)";

std::string onOneLine(TokenSpan directive) {
    std::string line{directive[0].text};
    for (std::size_t i = 1; i < directive.size(); ++i) {
        const bool touches =
            directive[i - 1].text.data() + directive[i - 1].text.size() == directive[i].text.data();
        line += fmt::format("{}{}", touches ? "" : " ", directive[i].text);
    }
    return line;
}

/// Drivers differ over what a comment may hold, and GLSL 3.30 has no continued lines.
Source portable(const Source& source) {
    const std::string_view text = source.text();
    const Tokens code = codeTokens(text);
    Rewriter rewriter(text);
    for (const TokenSpan directive : directivesIn(code))
        rewriter.replace(textOf(directive), onOneLine(directive));
    for (const Token& token : tokenize(text))
        if (token.kind == TokenKind::Comment) rewriter.replace(token.text, " ");
    std::string plain = rewriter.result();
    std::ranges::replace(plain, '\\', ' ');
    Source result{isDirective(code, 0, "version") ? "" : "#version 330 core"};
    result.append(source.withText(std::move(plain)));
    return result;
}

/// Dapple sets every parameter itself, and Mesa keeps an unused uniform that has a default.
Source withoutDefaults(const Source& source, const Recipe& recipe) {
    const Outline outline(source.text());
    Rewriter rewriter(source.text());
    for (const Declaration& uniform : outline.variables("uniform")) {
        const auto type = parseType(uniform.type);
        const auto initial = evaluateConstant(uniform.value, outline);
        const auto setsIt = [&](const ShaderPtr& shader) {
            return findParameter(shader->parameters, withoutSlotPrefixes(uniform.name.text)) !=
                   nullptr;
        };
        // A default of the wrong type stays, for the compiler to name.
        if (type && initial && initial->numbers.size() == type->components() &&
            uniform.arraySize.empty() && (initial->whole || type->base == ParameterType::Float) &&
            std::ranges::any_of(shadersOf(recipe), setsIt))
            rewriter.replace(textBetween(uniform.name, uniform.value.back()),
                             std::string{uniform.name.text});
    }
    return source.withText(rewriter.result());
}

Source headerOf(const Recipe& recipe) {
    int version = recipe.computes() ? 430 : 330;
    Source extensions;
    for (const StageRecipe& stage : recipe.stages) {
        const Source& code = stage.shader->functions;
        const Tokens tokens = codeTokens(code.text());
        version = std::max(version, versionOf(tokens).number);
        for (const TokenSpan directive : directivesIn(tokens))
            if (isDirective(directive, 0, "extension"))
                extensions.append(textOf(directive), code.origin(directive[0].line));
    }
    Source header{fmt::format("#version {} core", version)};
    header.append(extensions);
    return header;
}

std::string_view imageFormat(BufferFormat format) {
    if (format == BufferFormat::Rgba8) return "rgba8";
    return format == BufferFormat::Rgba16F ? "rgba16f" : "rgba32f";
}

/// Every pixel is shaded before any is stored, so that the compiler can merge the repeated taps.
std::string computeMain(const Recipe& recipe) {
    const glm::ivec2 group = workGroupSize(recipe.block);
    // Storing clamps too, but llvmpipe's makes white of the NaN that its fragments make black.
    const bool clamps = recipe.stages.back().format == BufferFormat::Rgba8;
    std::string shading;
    std::string stores;
    for (int i = 0; i < recipe.block.x * recipe.block.y; ++i) {
        const std::string offset =
            fmt::format("ivec2({}, {})", i % recipe.block.x, i / recipe.block.x);
        shading += fmt::format("    vec4 result{} = dpShade({}, vec4(0));\n", i, offset);
        if (clamps) shading += fmt::format("    result{0} = clamp(result{0}, 0.0, 1.0);\n", i);
        stores += fmt::format("    imageStore(dpTarget, dpCorner + {}, result{});\n", offset, i);
    }
    return fmt::format(R"(layout(local_size_x = {}, local_size_y = {}) in;
layout({}, binding = 0) writeonly uniform image2D dpTarget;
void main() {{
    dpCorner = ivec2(gl_GlobalInvocationID.xy) * ivec2({}, {});
{}{}}}
)",
                       group.x, group.y, imageFormat(recipe.stages.back().format), recipe.block.x,
                       recipe.block.y, shading, stores);
}

StageSources stagesAlone(const Recipe& recipe) {
    Source source = headerOf(recipe);
    source.append(stageCode(recipe));
    if (recipe.computes()) {
        source.append(computeMain(recipe));
        return {{ShaderStage::Compute, std::move(source)}};
    }
    source.append(
        "out vec4 dpColor;\nvoid main() { dpColor = dpShade(ivec2(gl_FragCoord.xy), vec4(0)); }");
    return {{ShaderStage::Vertex, Source{fillingVertexStage}},
            {ShaderStage::Fragment, std::move(source)}};
}

}  // namespace

StageSources generate(const Recipe& recipe) {
    StageSources sources = recipe.program ? programCode(recipe) : stagesAlone(recipe);
    for (auto& [stage, source] : sources) source = portable(withoutDefaults(source, recipe));
    return sources;
}

}  // namespace dapple
