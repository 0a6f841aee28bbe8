#include "glsl/probe.hpp"

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "glsl/isolate.hpp"
#include "glsl/legacy.hpp"
#include "glsl/probe_site.hpp"
#include "glsl/reader.hpp"

// A pixel has four floats, and must tell the value, its length and whether the line ran at all:
//
//   did not run   0, 0, 0, 0           as a transparent background is
//   vec2(x, y)    x, y, unused, unused
//   vec4(0)       unused, four times
//
// A matrix constructor takes the components of any scalar or vector type in order, so
// mat3(value, vec4(unused), vec4(unused)) pads and converts a value without knowing its type.

namespace dapple {
namespace {

constexpr float unusedComponent = -7.77e36f;
constexpr std::string_view probeBuffer = "dpProbe";

constexpr std::string_view probeDeclarations = R"(const vec4 dpUnused = vec4({});
mat3 dpProbed = mat3(0.0);
vec4 dpProbePixel() {{
    vec4 value = vec4(dpProbed[0], dpProbed[1].x);
    return dpProbed[2].z != 0.0 && value == vec4(0.0) ? dpUnused : value;
}})";

constexpr std::string_view probeStages = R"(vec4 dpKeep(vec4 pixel) {{ return pixel; }}
vec4 dpRestore() {{ return saved(); }}
vec4 dpProbeStage({}) {{ {}({}); {} return dpProbePixel(); }})";

constexpr std::string_view probeDisplay = R"(#version 330 core
uniform sampler2D dpProbe;
in vec2 vST;
out vec4 value;
void main() {
    ivec2 size = textureSize(dpProbe, 0);
    value = texelFetch(dpProbe, clamp(ivec2(vST * vec2(size)), ivec2(0), size - 1), 0);
})";

std::string captureStatement(TokenSpan expression, const Location& where) {
    std::string text;
    int depth = 0;
    for (const Token& token : expression) {
        depth += (token.text == "(" ? 1 : 0) - (token.text == ")" ? 1 : 0);
        if (depth < 0 || token.kind == TokenKind::Stray || token.text.find_first_of(";{}#\\") == 0)
            fail(where, "cannot probe an expression with this '{}' in it", token.text);
        text += fmt::format("{} ", token.text);
    }
    if (text.empty()) fail(where, "there is no expression to probe");
    if (depth > 0) fail(where, "a bracket in the probed expression is never closed");
    return fmt::format(" dpProbed = mat3(({}), dpUnused, dpUnused); ", text);
}

/// Declarations may not come before `#version` and `#extension`.
Source withProbeDeclarations(const Source& source) {
    const Outline outline(source.text());
    int header = 0;
    int open = 0;  // An `#extension` is often inside an `#if`, whose end belongs to the header.
    bool inHeader = false;
    for (const TokenSpan directive : outline.directives()) {
        const std::string_view name = directive.size() > 1 ? directive[1].text : "";
        open += (name.starts_with("if") ? 1 : 0) - (name == "endif" ? 1 : 0);
        inHeader = inHeader || name == "version" || name == "extension";
        if (inHeader && open == 0) header = directive.back().line;
        inHeader = inHeader && open > 0;
    }
    Source result = source.lines(1, header);
    result.append(fmt::format(probeDeclarations, unusedComponent));
    result.append(source.lines(header + 1, source.lineCount()));
    return result;
}

struct Instrumented {
    Source source;
    std::string atEnd;  ///< For a line outside any function, whose value is taken last.
};

/// Nothing if the function `entry` of `source` never runs the probe's line.
std::optional<Instrumented> instrument(const Source& source, std::string_view entry,
                                       const Probe& probe) {
    int line = source.lineCount();
    while (line > 0 && source.origin(line) != probe.where) --line;
    if (line == 0) return std::nullopt;
    const std::string spelled = adaptLegacyExpression(probe.expression, source);
    const Tokens expression = codeTokens(spelled);
    const std::string capture = captureStatement(expression, probe.where);
    const Outline outline(source.text());
    for (const Declaration& function : outline.declarations()) {
        const TokenSpan tokens = function.statement;
        const std::size_t open = std::ranges::find(tokens, "{", &Token::text) - tokens.begin();
        if (function.kind != DeclarationKind::Function || open == tokens.size() ||
            tokens.front().line > line || tokens.back().line < line)
            continue;
        const Source reached = isolateStage(source, entry, "", {});
        if (Outline{reached.text()}.find(function.name.text) == nullptr) return std::nullopt;
        Rewriter rewriter(source.text());
        insertCapture(tokens.subspan(open), line, expression, capture, rewriter);
        return Instrumented{source.withText(rewriter.result()), ""};
    }
    return Instrumented{source, capture};
}

/// Makes the fragment stage write the probed value in place of its own outputs.
Source withProbeOutput(const Instrumented& fragment, const Location& blame) {
    const Outline outline(fragment.source.text());
    Rewriter rewriter(fragment.source.text());
    for (const Declaration& output : outline.variables("out")) {
        rewriter.replace(textOf(output.qualifiers), "");
        if (output.type == "vec4" && output.arraySize.empty())
            rewriter.insertAfter(output.name.text, " = vec4(0, 0, 0, 1)");
    }
    for (const Token& token : outline.code())
        if (token.text == "main") rewriter.replace(token.text, "dpProbedMain");
    Source source = withProbeDeclarations(fragment.source.withText(rewriter.result()));
    source.appendAt(
        fmt::format("out vec4 dpProbeOutput;\n"
                    "void main() {{ dpProbedMain(); {} dpProbeOutput = dpProbePixel(); }}",
                    fragment.atEnd),
        blame);
    return source;
}

// In both kinds of shader the probed pass is a copy that runs just before the original, so it reads
// the same inputs and feedback goes on undisturbed. The planner drops what is then unused.

bool probeProgram(Shader& shader, std::size_t index, ShaderRole role, const Probe& probe) {
    ProgramPass pass = std::get<ProgramPass>(shader.passes[index]);
    Source& fragment = pass.sources.at(ShaderStage::Fragment);
    const auto instrumented = instrument(fragment, "main", probe);
    if (!instrumented) return false;
    fragment = withProbeOutput(*instrumented, probe.where);
    if (role == ShaderRole::Surface && index + 1 == shader.passes.size()) {
        shader.passes[index] = std::move(pass);
        return true;
    }
    const auto target = std::ranges::find(shader.buffers, pass.target, &Buffer::name);
    const Buffer sized = target == shader.buffers.end() ? Buffer{} : *target;
    pass.target = probeBuffer;
    shader.buffers.push_back({pass.target, BufferFormat::Rgba32F, sized.width, sized.height});
    ProgramPass display = std::get<ProgramPass>(parseSurface("probe", probeDisplay).passes[0]);
    display.values[pass.target] =
        TextureRef{std::string{bufferPrefix} + pass.target, Filter::Nearest};
    shader.passes.insert(shader.passes.begin() + static_cast<std::ptrdiff_t>(index), pass);
    shader.passes.emplace_back(std::move(display));
    return true;
}

bool probeStage(Shader& shader, std::size_t index, const Probe& probe) {
    FunctionPass stage = std::get<FunctionPass>(shader.passes[index]);
    const auto instrumented = instrument(shader.functions, stage.function, probe);
    if (!instrumented) return false;
    const bool takesNothing = stage.reach == Reach::Stencil;
    const char* parameter = stage.reach == Reach::Color ? "vec4 dpIn" : "vec2 dpIn";
    shader.functions = withProbeDeclarations(instrumented->source);
    shader.functions.appendAt(
        fmt::format(probeStages, takesNothing ? "" : parameter, stage.function,
                    takesNothing ? "" : "dpIn", instrumented->atEnd),
        probe.where);
    stage.function = "dpProbeStage";
    stage.target = probeBuffer;
    const std::string shrink =
        index > 0 ? std::get<FunctionPass>(shader.passes[index - 1]).shrink : "1";
    shader.passes.insert(
        shader.passes.begin() + static_cast<std::ptrdiff_t>(index),
        {FunctionPass{.function = "dpKeep", .shrink = shrink, .target = "dpKept"}, stage,
         FunctionPass{.function = "dpRestore",
                      .reach = Reach::Stencil,
                      .shrink = shrink,
                      .with = "dpKept"}});
    shader.passes.emplace_back(
        FunctionPass{.function = "dpRestore", .reach = Reach::Stencil, .with = stage.target});
    return true;
}

}  // namespace

Probe parseProbe(std::string_view text) {
    // The file and the expression may both have colons, so the number between two is the mark.
    for (std::size_t colon = text.find(':', 1); colon != std::string_view::npos;
         colon = text.find(':', colon + 1)) {
        int line = 0;
        const char* end = text.data() + text.size();
        const char* stop = std::from_chars(text.data() + colon + 1, end, line).ptr;
        if (line > 0 && stop != end && *stop == ':')
            return {{text.substr(0, colon), line}, std::string{trim({stop + 1, end})}};
    }
    fail({}, "'{}' is not FILE:LINE:EXPRESSION", text);
}

ShaderPtr probeShader(const Shader& shader, ShaderRole role, const Probe& probe) {
    Shader probed = shader;
    for (std::size_t i = 0; i < shader.passes.size(); ++i)
        if (std::holds_alternative<ProgramPass>(shader.passes[i])
                ? probeProgram(probed, i, role, probe)
                : probeStage(probed, i, probe))
            return std::make_shared<Shader>(std::move(probed));
    return nullptr;
}

ShaderPtr blankSurface(const Shader& surface) {
    Shader blank = surface;
    Source& fragment = std::get<ProgramPass>(blank.passes.back()).sources.at(ShaderStage::Fragment);
    fragment = withProbeOutput({fragment, ""}, {});
    return std::make_shared<Shader>(std::move(blank));
}

PixelValue decodeProbe(glm::vec4 pixel) {
    // A stage that runs at a smaller size is interpolated, which may move the mark's last bits.
    const auto unused = [](float value) { return std::abs(value / unusedComponent - 1) < 1e-4f; };
    if (pixel == glm::vec4{0}) return {};
    if (unused(pixel[0])) return {glm::vec4{0}, 4};
    PixelValue value{pixel, 4};
    while (unused(value.components[value.count - 1])) value.components[--value.count] = 0;
    return value;
}

}  // namespace dapple
