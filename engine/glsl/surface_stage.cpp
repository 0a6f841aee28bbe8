#include "glsl/surface_stage.hpp"

#include <algorithm>

#include "glsl/isolate.hpp"

namespace dapple {
namespace {

constexpr std::string_view surfaceFunction = "dpSurface";

/// The author's `main` gets its inputs and its output as parameters.
constexpr std::string_view surfaceStageCode = R"(vec4 dpSurface(vec4 dpUnused) {{
    vec4 dpOutput = vec4(0, 0, 0, 1);
    dpMain(dpOutput, {});
    return dpOutput;
}})";

/// What an input is on the mesh `screen`.
std::optional<std::string_view> valueOnScreen(const Declaration& input) {
    if (input.name.text == "vST" && input.type == "vec2") return "fragUv";
    if (input.name.text == "vColor" && input.type == "vec4") return "vec4(1)";
    return std::nullopt;
}

std::size_t mentionsIn(const Declaration& function, std::string_view name) {
    return static_cast<std::size_t>(std::ranges::count(function.statement, name, &Token::text));
}

/// Whether `variable` is declared plainly and used by `main` alone, and so can be its parameter.
bool belongsTo(const Declaration& main, const Declaration& variable, const Outline& outline) {
    return variable.arraySize.empty() && !contains(variable.statement, ",") &&
           outline.mentions(variable.name.text) == mentionsIn(main, variable.name.text) + 1;
}

/// A conditional directive could hide a declaration, though hardly one about an extension, and
/// built-in variables are a fragment's own.
bool isPlain(const Outline& outline, const Declaration& main) {
    const auto isConditional = [](TokenSpan line) {
        return line.size() > 2 && line[1].text.starts_with("if") &&
               !line[2].text.starts_with("GL_");
    };
    const auto isBuiltIn = [](const Token& token) {
        return token.text.starts_with("gl_") && token.text != "gl_FragCoord";
    };
    return main.kind == DeclarationKind::Function && outline.mentions("main") == 1 &&
           outline.mentions("gl_FragCoord") == mentionsIn(main, "gl_FragCoord") &&
           !outline.find("fragCoord") && !outline.find("fragUv") && !outline.find("texture") &&
           std::ranges::none_of(outline.directives(), isConditional) &&
           std::ranges::none_of(outline.code(), isBuiltIn);
}

/// Without mipmaps a lookup needs no derivatives, and `textureLod` says so.
void readFirstLevel(TokenSpan code, Rewriter& rewriter) {
    for (std::size_t i = 0; i + 1 < code.size(); ++i) {
        if (code[i].text != "texture" || code[i + 1].text != "(") continue;
        const std::size_t close = closingBracket(code, i + 1);
        if (close == code.size() || splitAt(code.subspan(i + 2, close - i - 2), ",").size() != 2)
            continue;
        rewriter.replace(code[i].text, "textureLod");
        rewriter.replace(code[close].text, ", 0.0)");
    }
}

std::optional<Source> stageSource(const Source& fragment) {
    const Outline outline(fragment.text());
    const Declaration* main = outline.find("main");
    const std::vector<Declaration> outputs = outline.variables("out");
    if (!main || !isPlain(outline, *main) || outputs.size() != 1 || outputs[0].type != "vec4" ||
        !belongsTo(*main, outputs[0], outline))
        return std::nullopt;

    Rewriter rewriter(fragment.text());
    rewriter.replace(textOf(outputs[0].statement), "");
    std::string parameters = fmt::format("inout vec4 {}, vec4 dpFragCoord", outputs[0].name.text);
    std::string arguments = "vec4(fragCoord, 0.5, 1)";
    for (const Declaration& input : outline.variables("in")) {
        const auto value = valueOnScreen(input);
        const bool used = outline.mentions(input.name.text) > 1;
        if (!belongsTo(*main, input, outline) || (used && !value) ||
            contains(input.qualifiers, "flat"))
            return std::nullopt;
        rewriter.replace(textOf(input.statement), "");
        if (!used) continue;
        parameters += fmt::format(", {} {}", input.type, input.name.text);
        arguments += fmt::format(", {}", *value);
    }
    const auto open = std::ranges::find(main->statement, "{", &Token::text);
    if (open == main->statement.end() || main->statement.back().text != "}") return std::nullopt;
    // In a scope of its own, the body may still hide an input behind a local of the same name.
    rewriter.replace(textBetween(main->name, *open), fmt::format("dpMain({}) {{{{", parameters));
    rewriter.replace(main->statement.back().text, "}}");
    for (const Token& token : main->statement)
        if (token.text == "gl_FragCoord") rewriter.replace(token.text, "dpFragCoord");
    readFirstLevel(outline.code(), rewriter);

    Source source = fragment.withText(rewriter.result());
    source.appendAt(fmt::format(surfaceStageCode, arguments), fragment.origin(main->name.line));
    return source;
}

}  // namespace

std::optional<Shader> surfaceAsStage(const Shader& surface) {
    const StageSources& sources = std::get<ProgramPass>(surface.passes.back()).sources;
    std::optional<Source> source = stageSource(sources.at(ShaderStage::Fragment));
    if (!source || !inspectStage(Outline{source->text()}, surfaceFunction).runsInBlocks())
        return std::nullopt;
    return Shader{.name = surface.name,
                  .file = surface.file,
                  .parameters = surface.parameters,
                  .passes = {FunctionPass{.function = std::string{surfaceFunction}}},
                  .functions = std::move(*source)};
}

}  // namespace dapple
