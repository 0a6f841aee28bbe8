#include "glsl/stock_vertex.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "glsl/outline.hpp"
#include "glsl/types.hpp"

namespace dapple {
namespace {

constexpr std::string_view stockVertexText = R"(#version 330 core
in vec4 aPosition;
in vec3 aNormal;
in vec2 aTexCoord;
in vec4 aTangent;
in vec4 aColor;
uniform mat4 uModelView;
uniform mat4 uModelViewProjection;
uniform mat3 uNormalMatrix;
uniform vec3 uLightPosition;
{}
void main() {{
    vec3 dpEye = (uModelView * aPosition).xyz;
{}    gl_Position = uModelViewProjection * aPosition;
}}
)";

/// What the stock stage gives an input of this name, as a vec4.
std::optional<std::string_view> stockValue(std::string_view name) {
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 8> values{{
        {"vn vnormal normal", "vec4(normalize(uNormalMatrix * aNormal), 0)"},
        {"vl", "vec4(uLightPosition - dpEye, 0)"},
        {"ve", "vec4(-dpEye, 0)"},
        {"vst st uv vuv texcoord texcoords vtexcoord", "vec4(aTexCoord, 0, 1)"},
        {"vmc vmcposition", "aPosition"},
        {"vec vecposition", "vec4(dpEye, 1)"},
        {"vtangent tangent",
         "vec4(normalize(mat3(uModelView) * aTangent.xyz), aTangent.w * "
         "sign(determinant(mat3(uModelView))))"},
        {"vcolor color", "aColor"},
    }};
    std::string plain = lowerCase(name);
    std::erase(plain, '_');
    for (const auto& [names, value] : values)
        if (std::ranges::count(words(names), plain) > 0) return value;
    return std::nullopt;
}

Problem unwrittenInput(const Source& source, const Declaration& input, std::string_view advice) {
    return warning(source.origin(input.name.line), "nothing writes the input '{}'{}",
                   input.name.text, advice);
}

Source stockStageFor(const Source& next, Coordinates coordinates, Problems& warnings) {
    const Outline outline(next.text());
    std::string outputs;
    std::string assignments;
    std::set<std::string_view> done;
    for (const Declaration& input : outline.variables("in")) {
        if (!parseType(input.type) || !done.insert(input.name.text).second) continue;
        const bool coordinate = coordinates == Coordinates::AnyVec2 && input.type == "vec2";
        const auto value = stockValue(coordinate ? "vST" : input.name.text);
        if (!value && outline.mentions(input.name.text) > 1)
            warnings.push_back(unwrittenInput(
                next, input,
                "; without a .vert file there are vN, vL, vE, vST, vMC, vTangent and vColor"));
        for (const Token& qualifier : input.qualifiers)
            if (qualifier.text == "flat" || qualifier.text == "noperspective" ||
                qualifier.text == "centroid")
                outputs += fmt::format("{} ", qualifier.text);
        outputs += fmt::format("out {} {};\n", input.type, input.name.text);
        assignments +=
            fmt::format("    {} = {}({});\n", input.name.text, input.type, value.value_or("0"));
    }
    return Source{fmt::format(stockVertexText, outputs, assignments)};
}

/// The stock stage matches its outputs to inputs by name, which a location would overrule.
Source withoutInputLocations(const Source& source) {
    const Outline outline(source.text());
    Rewriter rewriter(source.text());
    for (const Declaration& input : outline.variables("in")) {
        const TokenSpan layout{std::ranges::find(input.qualifiers, "layout", &Token::text),
                               input.qualifiers.end()};
        if (locationOf(input) && closingBracket(layout, 1) < layout.size())
            rewriter.replace(textOf(layout.first(closingBracket(layout, 1) + 1)), "");
    }
    return source.withText(rewriter.result());
}

Problems unwrittenInputs(const Source& writer, const Source& fragment) {
    const Outline written(writer.text());
    const Outline read(fragment.text());
    Problems warnings;
    for (const Declaration& input : read.variables("in"))
        if (parseType(input.type) && !locationOf(input) && read.mentions(input.name.text) > 1 &&
            written.mentions(input.name.text) < 2)
            warnings.push_back(unwrittenInput(
                fragment, input, "; declare it as `out` in the stage before, and assign to it"));
    return warnings;
}

/// The driver would give such an input whichever attribute's place is free.
Problems unfedAttributes(const Source& vertex) {
    static const std::set<std::string_view> attributes{"aPosition", "aNormal", "aTexCoord",
                                                       "aTangent", "aColor"};
    const Outline outline(vertex.text());
    Problems warnings;
    for (const Declaration& input : outline.variables("in"))
        if (!attributes.contains(input.name.text) && !locationOf(input) &&
            outline.mentions(input.name.text) > 1)
            warnings.push_back(unwrittenInput(
                vertex, input, "; a mesh has aPosition, aNormal, aTexCoord, aTangent and aColor"));
    return warnings;
}

}  // namespace

Problems addStockVertexStage(StageSources& sources, Coordinates coordinates) {
    Problems warnings;
    const auto fragment = sources.find(ShaderStage::Fragment);
    if (fragment != sources.end() && fragment != sources.begin())
        warnings = unwrittenInputs(std::prev(fragment)->second, fragment->second);
    if (sources.contains(ShaderStage::Vertex)) {
        merge(warnings, unfedAttributes(sources.at(ShaderStage::Vertex)));
    } else if (!sources.empty()) {
        Source& next = sources.begin()->second;
        next = withoutInputLocations(next);
        Source stock = stockStageFor(next, coordinates, warnings);
        sources[ShaderStage::Vertex] = std::move(stock);
    }
    return warnings;
}

bool hasStockVertexStage(const StageSources& sources) {
    return std::ranges::all_of(sources.at(ShaderStage::Vertex).files(), &Path::empty);
}

}  // namespace dapple
