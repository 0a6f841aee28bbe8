#include "glsl/stages.hpp"

#include <algorithm>

#include "base/expression.hpp"
#include "base/text.hpp"

namespace dapple {
namespace {

constexpr std::array<std::string_view, 3> entryNames{"color", "stencil", "gather"};

bool isStagePragma(TokenSpan directive) {
    return isDirective(directive, 0, "pragma") && directive.size() > 2 &&
           directive[2].text == "stage";
}

std::optional<Reach> reachOf(const Declaration& function) {
    if (function.kind != DeclarationKind::Function || function.type != "vec4") return std::nullopt;
    const TokenSpan parameters = function.value;
    if (parameters.empty() || parameters[0].text == "void") return Reach::Stencil;
    if (contains(parameters, ",")) return std::nullopt;
    if (contains(parameters, "vec4")) return Reach::Color;
    return contains(parameters, "vec2") ? std::optional{Reach::Gather} : std::nullopt;
}

std::optional<FunctionPass> stageCalling(std::string_view name, const Outline& outline) {
    for (const Declaration& declared : outline.declarations())
        if (const auto reach = reachOf(declared); reach && declared.name.text == name)
            return FunctionPass{.function = std::string{name}, .reach = *reach};
    return std::nullopt;
}

/// The words of a pragma. Blanks inside brackets or around "=" do not split, and a value may use
/// macros.
std::vector<std::string> pragmaWords(TokenSpan tokens, const Outline& outline) {
    std::vector<std::string> found;
    int depth = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const bool joins =
            i > 0 && (depth > 0 || tokens[i].kind != TokenKind::Name ||
                      (tokens[i - 1].kind == TokenKind::Symbol && tokens[i - 1].text != ")"));
        if (!joins) found.emplace_back();
        const Declaration* macro = joins ? outline.find(tokens[i].text) : nullptr;
        const bool expands = macro && macro->kind == DeclarationKind::Macro;
        found.back() += expands ? fmt::format("({})", textOf(macro->value)) : tokens[i].text;
        if (tokens[i].text == "(") ++depth;
        if (tokens[i].text == ")") --depth;
    }
    return found;
}

BufferFormat formatNamed(std::string_view name, const Location& where) {
    if (name == "rgba8") return BufferFormat::Rgba8;
    if (name == "rgba16f") return BufferFormat::Rgba16F;
    if (name == "rgba32f") return BufferFormat::Rgba32F;
    fail(where, "unknown format '{}'; there are rgba8, rgba16f and rgba32f", name);
}

void checkShrink(const FunctionPass& stage, const Shader& shader, const Location& where) {
    const auto result = attempt([&] {
        return evaluateExpression(
            stage.shrink, [&](std::string_view name) -> std::optional<double> {
                const bool known = name == "width" || name == "height" || name == "uPixelScale" ||
                                   findParameter(shader.parameters, name);
                return known ? std::optional{1.5} : std::nullopt;
            });
    });
    if (!result.value) fail(where, "{}", result.problems[0].message);
}

/// An unclosed bracket would hide the stages after it, so it is named before they are missed.
void checkBrackets(const Outline& outline, const Source& source) {
    for (const Declaration& declared : outline.declarations()) {
        const TokenSpan tokens = declared.statement;
        const std::size_t open = std::ranges::find(tokens, "{", &Token::text) - tokens.begin();
        if (declared.kind == DeclarationKind::Function && open < tokens.size() &&
            closingBracket(tokens, open) == tokens.size())
            fail(source.origin(declared.name.line), "a bracket in '{}' is never closed",
                 declared.name.text);
    }
}

void addPragmaStage(Shader& shader, TokenSpan directive, const Outline& outline) {
    const Location where = shader.functions.origin(directive[0].line);
    const std::vector<std::string> options = pragmaWords(directive.subspan(3), outline);
    auto stage = stageCalling(options.empty() ? "" : options[0], outline);
    if (!stage) checkBrackets(outline, shader.functions);
    if (!stage)
        fail(where,
             "this stage needs a function like vec4 {0}(vec4 pixel), vec4 {0}() or vec4 {0}(vec2 "
             "uv)",
             options.empty() ? "NAME" : options[0]);
    bool persistent = false;
    for (const std::string& option : std::span{options}.subspan(1)) {
        const std::string value = option.substr(option.find('=') + 1);
        if (option == "transposed")
            stage->transposed = true;
        else if (option == "persistent")
            persistent = true;
        else if (option.starts_with("shrink="))
            stage->shrink = value;
        else if (option.starts_with("as="))
            stage->target = value;
        else if (option.starts_with("with="))
            stage->with = value;
        else if (option.starts_with("format="))
            stage->format = formatNamed(value, where);
        else
            fail(where,
                 "unknown option '{}'; a stage may have transposed, shrink=, format=, as=, with= "
                 "and persistent",
                 option);
    }
    if (persistent && stage->target.empty())
        fail(where, "a persistent stage needs a name: add as=NAME");
    checkShrink(*stage, shader, where);
    if (!stage->target.empty())
        shader.buffers.push_back(
            {.name = stage->target, .format = stage->format, .persistent = persistent});
    shader.passes.emplace_back(*stage);
}

void addEntryPoint(Shader& shader, const Outline& outline) {
    std::vector<FunctionPass> entries;
    for (const std::string_view name : entryNames)
        if (const auto stage = stageCalling(name, outline)) entries.push_back(*stage);
    if (entries.size() > 1)
        fail(shader.functions.origin(outline.find(entries[1].function)->name.line),
             "both '{0}' and '{1}' could be the effect; list what to run, in order, in lines like "
             "'#pragma stage {1}'",
             entries[0].function, entries[1].function);
    shader.passes.assign(entries.begin(), entries.end());
}

}  // namespace

bool hasStages(const Outline& outline) {
    const auto isDeclared = [&](std::string_view name) {
        return stageCalling(name, outline).has_value();
    };
    return std::ranges::any_of(outline.directives(), isStagePragma) ||
           std::ranges::any_of(entryNames, isDeclared);
}

void addStages(Shader& shader) {
    const Outline outline(shader.functions.text());
    if (!hasStages(outline)) checkBrackets(outline, shader.functions);
    for (const TokenSpan directive : outline.directives())
        if (isStagePragma(directive)) addPragmaStage(shader, directive, outline);
    if (shader.passes.empty()) addEntryPoint(shader, outline);
    if (shader.passes.empty())
        fail({shader.file},
             "an effect needs vec4 color(vec4 pixel), vec4 stencil(), vec4 gather(vec2 uv) or "
             "main()");
    if (shader.passes.size() > limits::passes)
        fail({shader.file}, "the effect has more stages than the limit of {}", limits::passes);
    for (const ShaderPass& pass : shader.passes) {
        const std::string& with = std::get<FunctionPass>(pass).with;
        if (!with.empty() && std::ranges::count(shader.buffers, with, &Buffer::name) == 0)
            fail({shader.file}, "a stage says with={0}, but none says as={0}", with);
    }
}

}  // namespace dapple
