#include "plan/program_code.hpp"

#include <algorithm>

#include "glsl/types.hpp"
#include "plan/stage_code.hpp"

namespace dapple {
namespace {

constexpr std::string_view geometryMain = R"(uniform mat4 dpUnproject;
uniform vec2 dpUvStep;
void main() {{
    {}
    vec4 point = dpUnproject * vec4(vec3(gl_FragCoord.xy * dpUvStep, {}) * 2.0 - 1.0, 1);
    vec3 dpEye = point.xyz / point.w;
    vec3 dpFacing = {};
    dpColor = vec4(dpFacing * inversesqrt(max(dot(dpFacing, dpFacing), 1e-30)), -dpEye.z);
}}
)";

/// The author's outputs as vec4 expressions, by location.
std::map<int, std::string> outputsOf(const Outline& fragment) {
    std::map<int, std::string> outputs;
    for (const Declaration& output : fragment.variables("out")) {
        const auto type = parseType(output.type);
        if (!type) continue;
        const auto length = output.arraySize.size() == 3
                                ? evaluateConstant(output.arraySize.subspan(1, 1), fragment)
                                : std::nullopt;
        const int first = locationOf(output).value_or(outputs.contains(0) ? 8 : 0);
        for (int i = 0; i < (length && length->numbers[0] > 1 ? 2 : 1); ++i) {
            static constexpr std::array<std::string_view, 4> padding{", 0, 0, 1", ", 0, 1", ", 1",
                                                                     ""};
            const std::string element = output.arraySize.empty() ? "" : fmt::format("[{}]", i);
            // A stated location wins over one that was only free.
            if (locationOf(output) || !outputs.contains(first + i))
                outputs[first + i] = fmt::format("vec4({}{}{})", output.name.text, element,
                                                 padding.at(type->rows - 1));
        }
    }
    return outputs;
}

/// `source` with its `main` called `dpAuthorsMain`, and its macros undefined at its end.
Source withMainRenamed(const Source& source, const Outline& outline, Rewriter& rewriter) {
    for (const Token& token : codeTokens(source.text()))
        if (token.text == "main") rewriter.replace(token.text, "dpAuthorsMain");
    Source renamed = source.withText(rewriter.result());
    for (const Declaration& declared : outline.declarations())
        if (declared.kind == DeclarationKind::Macro && !declared.name.text.starts_with("GL_"))
            renamed.append(fmt::format("#undef {}", declared.name.text));
    return renamed;
}

/// The fragment stage with its outputs turned into plain variables, and one output of our own.
Source withOutputsTaken(const Source& source, const Outline& outline, bool untinted) {
    Rewriter rewriter(source.text());
    const Declaration* tint = outline.find("vColor");
    if (untinted && tint && textOf(tint->statement) == "in vec4 vColor;")
        rewriter.replace(textOf(tint->statement), "const vec4 vColor = vec4(1);");
    for (const Declaration& output : outline.variables("out"))
        rewriter.replace(textOf(output.qualifiers), "");
    Source taken = withMainRenamed(source, outline, rewriter);
    taken.appendAt("layout(location = 0) out vec4 dpColor;", source.origin(source.lineCount()));
    return taken;
}

/// Starts the outputs opaque black, for authors who write only some channels or add to them.
std::string callOfMain(const Outline& fragment) {
    std::string text;
    for (const Declaration& output : fragment.variables("out")) {
        const auto isSame = [&](const Declaration& other) {
            return other.name.text == output.name.text;
        };
        if (output.type == "vec4" && std::ranges::count_if(fragment.declarations(), isSame) == 1 &&
            text.empty())
            text = fmt::format("{}{} = vec4(0, 0, 0, 1); ", output.name.text,
                               output.arraySize.empty() ? "" : "[0]");
    }
    return text + "dpAuthorsMain();";
}

/// Makes the vertex stage hand on the mesh's normal. Gives false if its attributes are in the way.
bool passNormalOn(Source& vertex) {
    const Source source = vertex;
    const Outline outline(source.text());
    const auto takesNormalsPlace = [](const Declaration& input) { return locationOf(input) == 1; };
    if (outline.find("aNormal") == nullptr &&
        std::ranges::any_of(outline.variables("in"), takesNormalsPlace))
        return false;
    Rewriter rewriter(source.text());
    vertex = withMainRenamed(source, outline, rewriter);
    if (!outline.find("aNormal")) vertex.append("in vec3 aNormal;");
    if (!outline.find("uNormalMatrix")) vertex.append("uniform mat3 uNormalMatrix;");
    vertex.append(
        "out vec3 dpNormal;\nvoid main() { dpNormal = mat3(uNormalMatrix) * aNormal.xyz; "
        "dpAuthorsMain(); }");
    return true;
}

/// The best normal to be had: the one that the author writes, shades with, or was given; or else
/// that of the triangle.
std::string normalExpression(StageSources& sources, Source& wrapped, const Outline& fragment) {
    if (const auto outputs = outputsOf(fragment); outputs.contains(1))
        return outputs.at(1) + ".xyz * 2.0 - 1.0";
    if (const Declaration* normal = fragment.find("vN");
        normal && normal->storage == "in" && normal->type == "vec3")
        return "vN";
    if (sources.size() > 2 || !passNormalOn(sources.at(ShaderStage::Vertex)))
        return "cross(dFdx(dpEye), dFdy(dpEye))";
    wrapped.append("in vec3 dpNormal;");
    return "dpNormal";
}

void addPictureMain(Source& wrapped, const Recipe& recipe, const Outline& fragment) {
    const auto outputs = outputsOf(fragment);
    const bool continues = !recipe.stages.empty();
    const BufferFormat format = recipe.program->format;
    if (continues) wrapped.append(stageCode(recipe));
    wrapped.append(fmt::format(
        "vec4 dpSettle(vec4 pixel) {{ {} {} return pixel; }}\nvoid main() {{\n    {}\n    dpColor "
        "= dpSettle({});\n    {}\n}}",
        alphaStatement(recipe.program->alpha),
        continues || format == BufferFormat::Rgba16F ? roundingStatement(format) : "",
        callOfMain(fragment), outputs.empty() ? "vec4(0, 0, 0, 1)" : outputs.begin()->second,
        continues ? "dpColor = dpShade(ivec2(gl_FragCoord.xy), dpColor);" : ""));
}

}  // namespace

StageSources programCode(const Recipe& recipe) {
    const ProgramRecipe& program = *recipe.program;
    const StageSources& written =
        std::get<ProgramPass>(program.shader->passes[program.pass]).sources;
    StageSources sources = written;
    if (program.output == ProgramOutput::AsWritten) return sources;

    const Outline fragment(written.at(ShaderStage::Fragment).text());
    Source wrapped =
        withOutputsTaken(written.at(ShaderStage::Fragment), fragment, program.untinted);
    if (program.output == ProgramOutput::Picture) {
        addPictureMain(wrapped, recipe, fragment);
    } else {
        const std::string normal = normalExpression(sources, wrapped, fragment);
        wrapped.append(fmt::format(
            geometryMain, callOfMain(fragment),
            fragment.mentions("gl_FragDepth") > 0 ? "gl_FragDepth" : "gl_FragCoord.z", normal));
    }
    sources[ShaderStage::Fragment] = std::move(wrapped);
    return sources;
}

}  // namespace dapple
