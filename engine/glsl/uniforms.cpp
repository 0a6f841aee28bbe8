#include "glsl/uniforms.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "glsl/builtins.hpp"
#include "glsl/constant.hpp"
#include "glsl/types.hpp"

namespace dapple {
namespace {

constexpr float maxArrayLength = 256;

/// The text of the comment on each line that has one.
std::map<int, std::string_view> commentsByLine(std::string_view text) {
    std::map<int, std::string_view> comments;
    for (const Token& token : tokenize(text)) {
        if (token.kind != TokenKind::Comment) continue;
        std::string_view inside = token.text.substr(2);
        if (token.text.starts_with("/*") && inside.ends_with("*/")) inside.remove_suffix(2);
        comments[token.line] = inside;
    }
    return comments;
}

std::optional<Numbers> initialNumbers(const Declaration& uniform, const GlslType& type,
                                      const Outline& outline) {
    if (!uniform.value.empty()) {
        const auto constant = evaluateConstant(uniform.value, outline);
        return constant ? std::optional{constant->numbers} : std::nullopt;
    }
    if (uniform.arraySize.size() < 2) {
        Numbers numbers(type.components());
        for (int i = 0; type.columns > 1 && i < type.columns; ++i) numbers[i * type.rows + i] = 1;
        return numbers;
    }
    const auto length =
        evaluateConstant(uniform.arraySize.subspan(1, uniform.arraySize.size() - 2), outline);
    if (!length || length->numbers[0] < 1 || length->numbers[0] > maxArrayLength)
        return std::nullopt;
    return Numbers(type.components() * static_cast<std::size_t>(length->numbers[0]));
}

int lastLineOf(const Declaration& uniform) {
    return (uniform.value.empty() ? uniform.name : uniform.value.back()).line;
}

bool looksLikeColor(const Declaration& uniform) {
    return (uniform.type == "vec3" || uniform.type == "vec4") && uniform.arraySize.empty() &&
           lowerCase(uniform.name.text).find("colo") != std::string::npos;
}

/// A picture beside the shader comes before a bundled one of the same name.
void locateTexture(Parameter& parameter, const UniformContext& context) {
    auto* texture = std::get_if<TextureRef>(&parameter.initial);
    if (!texture || texture->source.empty() || texture->source.starts_with(generatedPrefix) ||
        texture->source.starts_with(bufferPrefix))
        return;
    const Path folder = parameter.where.file.parent_path();
    if (const auto beside = context.files.find(folder, texture->source))
        texture->source = beside->string();
    else if (!context.files.exists(context.assetFolder / texture->source))
        texture->source = normalPath(folder / texture->source).string();
}

Parameters usualParameters(const UniformContext& context) {
    const Path file = context.assetFolder / "glman/usual_uniforms.glsl";
    Shader usual;
    if (context.legacy && !context.assetFolder.empty())
        addParameters(usual, Source{context.files.text(file), {file, 1}},
                      {context.assetFolder, context.files});
    return usual.parameters;
}

void startAsUsual(Parameter& parameter, const Declaration& uniform, const Parameters& usuals) {
    const Parameter* usual = findParameter(usuals, parameter.name);
    if (!usual && looksLikeColor(uniform)) usual = findParameter(usuals, "anyColor");
    if (!usual || usual->type != parameter.type || !uniform.value.empty()) return;
    if (auto* numbers = std::get_if<Numbers>(&parameter.initial)) {
        const auto& start = std::get<Numbers>(usual->initial);
        if (numbers->size() > start.size()) return;
        std::copy_n(start.begin(), numbers->size(), numbers->begin());
    } else if (usual->textureKind == parameter.textureKind) {
        parameter.initial = usual->initial;
    }
    parameter.range = usual->range;
    parameter.logarithmic = usual->logarithmic;
    parameter.help = usual->help;
}

/// A legacy comment that only looks like one of Dapple's is plain help.
void annotateIfSound(Parameter& parameter, std::string_view comment) {
    if (trim(comment).empty()) return;
    Result<Parameter> annotated = attempt([&] {
        Parameter copy = parameter;
        annotate(copy, comment);
        return copy;
    });
    parameter.help = trim(comment);
    if (!annotated.value) return;
    const auto* texture = std::get_if<TextureRef>(&annotated.value->initial);
    const std::string source = texture ? texture->source : "";
    const std::string extension = extensionOf(source);
    const bool namesPicture = extension.size() > 3 && extension[1] >= 'a';
    if (source.empty() || namesPicture || source.starts_with(generatedPrefix) ||
        source.starts_with(bufferPrefix))
        parameter = std::move(*annotated.value);
}

}  // namespace

void addParameters(Shader& shader, const Source& source, const UniformContext& context) {
    const Parameters usuals = usualParameters(context);
    const Outline outline(source.text());
    auto comments = commentsByLine(source.text());
    std::set<std::string> added;
    for (const Parameter& parameter : shader.parameters) added.insert(parameter.name);
    for (const Declaration& uniform : outline.variables("uniform")) {
        const std::string name{uniform.name.text};
        const auto type = parseType(uniform.type);
        const auto control = context.controls.find(name);
        const bool controlled = control != context.controls.end();
        if (!type || added.contains(name)) continue;
        if (builtInUniform(name) != Driven::NotBuiltIn && !controlled) continue;

        Parameter parameter{.name = name,
                            .type = type->base,
                            .initial = TextureRef{},
                            .textureKind = type->textureKind,
                            .where = source.origin(uniform.name.line)};
        if (type->base != ParameterType::Texture) {
            const auto numbers = initialNumbers(uniform, *type, outline);
            if (!numbers) {
                shader.warnings.push_back(
                    warning(parameter.where,
                            "'{}' has no control: its default is not plain numbers", name));
                continue;
            }
            parameter.initial = *numbers;
        }
        const int lastLine = lastLineOf(uniform);
        if (!controlled) startAsUsual(parameter, uniform, usuals);
        if (context.legacy && !controlled)
            annotateIfSound(parameter, comments[lastLine]);
        else
            annotate(parameter, controlled ? control->second : comments[lastLine]);
        parameter.color = parameter.color || (!parameter.range && looksLikeColor(uniform));
        locateTexture(parameter, context);
        added.insert(name);
        shader.parameters.push_back(std::move(parameter));
    }
}

}  // namespace dapple
