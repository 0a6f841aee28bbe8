#include "import/web_glsl.hpp"

#include <utility>

#include "glsl/builtins.hpp"
#include "glsl/isolate.hpp"
#include "import/zeroing.hpp"

namespace dapple {
namespace {

// Interpolation misses a pixel's centre by a hair, which a hash of the position would magnify.
constexpr std::string_view fragmentHeadText = R"(in vec2 {0};
vec4 dpSpread() {{
    vec2 spread = {0} * uResolution;
    bool fills = all(lessThan(abs(spread - gl_FragCoord.xy), vec2(1.0 / 32.0)));
    return vec4(fills ? gl_FragCoord.xy : spread, gl_FragCoord.zw);
}}
vec4 dpFragCoord = dpSpread();
)";

/// Free for authors in GLSL ES 3.00, but not on the desktop or beside the hosts' declarations.
bool isTakenName(std::string_view name) {
    static const std::set<std::string_view> taken{"noise1",  "noise2",    "noise3", "noise4",
                                                  "packed",  "row_major", "buffer", "shared",
                                                  "precise", "ftransform"};
    return taken.contains(name) || isEngineUniform(name);
}

/// Even comments and names may be continued. The line breaks come back after the joined line.
std::string joinedLines(std::string_view text) {
    std::string joined;
    std::size_t owed = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text.substr(i, 2) == "\\\n") {
            ++owed;
            ++i;
        } else {
            joined += text[i];
            if (text[i] == '\n') joined.append(std::exchange(owed, 0), '\n');
        }
    }
    return joined.append(owed, '\n');
}

/// Mesa's preprocessor loses count of brackets, and then of lines, where a variable has the name
/// of a macro with arguments and a bracket closes after it, as in `vec4(C)`. An empty macro between
/// the two avoids that. Gives whether there was such a place.
bool partMacrosFromBrackets(TokenSpan tokens, Rewriter& rewriter) {
    std::set<std::string_view> macros;
    bool found = false;
    for (std::size_t i = 0; i + 3 < tokens.size(); ++i) {
        if (isDirective(tokens, i, "define") &&
            textOf(tokens.subspan(i + 2, 2)) == std::string{tokens[i + 2].text} + '(')
            macros.insert(tokens[i + 2].text);
        if (tokens[i].inDirective || !macros.contains(tokens[i].text)) continue;
        if (tokens[i + 1].text == ")") {
            rewriter.insertAfter(tokens[i].text, " dpNothing");
            found = true;
        } else if (tokens[i + 1].text == "(") {
            i = closingBracket(tokens, i + 1);
        }
    }
    return found;
}

}  // namespace

bool isEngineUniform(std::string_view name) {
    static const GlslNames declared = namesIn(Source{engineUniforms});
    return declared.contains(name) && builtInUniform(name) != Driven::NotBuiltIn;
}

GlslNames namesIn(const Source& source) {
    GlslNames names;
    for (const Token& token : codeTokens(source.text()))
        if (token.kind == TokenKind::Name) names.emplace(token.text);
    return names;
}

Source hosted(const Source& code, const GlslNames& kept) {
    // Messages leave a slot's prefix out, so they still give the author's name.
    const std::string prefix = slotPrefix(limits::effects);
    const std::string text = joinedLines(code.text());
    const Tokens tokens = codeTokens(text);
    Rewriter rewriter(text);
    for (const TokenSpan directive : directivesIn(tokens))
        if (isDirective(directive, 0, "version") || isDirective(directive, 0, "extension") ||
            isDirective(directive, 0, "line"))
            rewriter.replace(textOf(directive), "");
    for (const Token& token : tokens)
        if (isTakenName(token.text) && !kept.contains(token.text))
            rewriter.replace(token.text, prefix + std::string{token.text});
        else if (token.text == "gl_FragCoord")
            rewriter.replace(token.text, "dpFragCoord");
    Source result{partMacrosFromBrackets(tokens, rewriter) ? "#define dpNothing" : ""};
    result.append(code.withText(withVariablesZeroed(rewriter.result())));
    return result;
}

void checkSizeOfPasses(std::size_t bytes, const Path& file) {
    if (bytes > limits::expandedShaderBytes)
        fail({file}, "its passes together are larger than the limit of {} MiB",
             limits::expandedShaderBytes >> 20);
}

std::string fragmentHead(std::string_view coordinate) {
    return fmt::format(fragmentHeadText, coordinate);
}

TextureRef bufferTexture(std::string_view name, const TextureRef& sampling) {
    return {fmt::format("{}{}", bufferPrefix, name), sampling.filter, sampling.wrap};
}

std::string generatedSource(std::string_view name) {
    return fmt::format("{}{}", generatedPrefix, name);
}

}  // namespace dapple
