#include "glsl/legacy.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "glsl/legacy_habits.hpp"
#include "glsl/legacy_names.hpp"
#include "glsl/legacy_version.hpp"
#include "glsl/outline.hpp"
#include "glsl/types.hpp"

namespace dapple {
namespace {

using NameSet = std::set<std::string_view>;

constexpr int mostFixedSlots = 8;

/// What the stages of a program must agree on.
struct LegacyProgram {
    bool gstap = false;
    bool stockVertexStage = false;
    int texCoords =
        0;  ///< Of the block that carries gl_TexCoord and gl_FrontColor; 0 for no block.
};

/// The names that the author declares, in any scope, or defines as macros.
NameSet ownNamesIn(TokenSpan tokens) {
    NameSet names;
    for (std::size_t i = 1; i < tokens.size(); ++i) {
        const bool afterType =
            tokens[i].line == tokens[i - 1].line && parseType(tokens[i - 1].text);
        const bool defined = i > 1 && isDirective(tokens, i - 2, "define");
        const bool own = defined || (afterType && !tokens[i].text.starts_with("gl_"));
        if (own && tokens[i].kind == TokenKind::Name) names.insert(tokens[i].text);
    }
    return names;
}

/// Whether a vertex stage has an input such as `uv`, which nothing but its name ties to a mesh.
bool hasUsualInputs(const Source& vertex) {
    return std::ranges::any_of(
        Outline{vertex.text()}.variables("in"), [](const Declaration& input) {
            const auto value = usualAttribute(input.name.text);
            return value && !locationOf(input) && !contains(codeTokens(*value), input.name.text);
        });
}

bool isLegacy(TokenSpan tokens, ShaderStage stage) {
    if (!asksForCore(tokens)) return true;
    NameSet found;
    for (const Token& token : tokens)
        if (token.kind == TokenKind::Name && findLegacyName(token.text, stage))
            found.insert(token.text);
    return !found.empty() && !std::ranges::includes(ownNamesIn(tokens), found);
}

/// How long the array `name` must be for the subscripts that it is given.
int slotsUsed(TokenSpan tokens, std::string_view name) {
    int slots = 0;
    for (std::size_t i = 0; i + 3 < tokens.size(); ++i) {
        if (tokens[i].text != name) continue;
        const auto index = parseNumber(tokens[i + 2].text);
        const bool plain = index && *index < mostFixedSlots && tokens[i + 3].text == "]";
        slots = std::max(slots, plain ? static_cast<int>(*index) + 1 : mostFixedSlots);
    }
    return slots;
}

/// Whether GLSL 3.30 forbids a name that older versions or lenient drivers allowed.
bool isReserved(std::string_view name) {
    static const std::vector<std::string_view> keywords = words(
        "flat smooth noperspective layout uint filter active common partition superp input output "
        "half fixed");
    return std::ranges::count(keywords, name) > 0;
}

/// Whether Dapple, or a GLSL later than `version`, has a use of its own for the name.
bool isTaken(std::string_view name, int version) {
    static const std::vector<std::string_view> keywords = words("sample patch precise subroutine");
    static const std::vector<std::string_view> functions =
        words("round roundEven trunc sinh cosh tanh modf isnan isinf determinant inverse");
    return std::ranges::count(legacySupports(), name, &LegacySupport::name) > 0 ||
           std::ranges::count(keywords, name) > 0 ||
           (version < 130 && std::ranges::count(functions, name) > 0);
}

class StageAdapter {
public:
    StageAdapter(const Source& source, ShaderStage stage, const LegacyProgram& program)
        : source_{source.withText(withStrictSyntax(source.text(), stage))},
          stage_{stage},
          program_{program},
          tokens_{codeTokens(source_.text())},
          outline_{source_.text()},
          own_{ownNamesIn(tokens_)},
          rewriter_{source_.text()} {}

    Source adapt() {
        Source adapted = coreHeading(source_, tokens_, stage_, rewriter_);
        for (const Declaration& declared : outline_.declarations())
            if (declared.kind == DeclarationKind::Variable) adaptDeclaration(declared);
        chooseNamesToMove();
        for (std::size_t i = 0; i < tokens_.size(); ++i)
            if (tokens_[i].kind == TokenKind::Name) adaptName(i);
        adapted.appendAt(declarations(), adapted.origin(1));
        adapted.append(source_.withText(rewriter_.result()));
        return adapted;
    }

private:
    std::string_view textAt(std::size_t index) const {
        return index < tokens_.size() ? tokens_[index].text : "";
    }

    /// Notes the names that `code` relies on, so that they get declared.
    std::string relyOn(std::string_view code) {
        for (const Token& token : codeTokens(code)) needed_.insert(token.text);
        return std::string{code};
    }

    void adaptDeclaration(const Declaration& variable) {
        const std::string_view name = variable.name.text;
        if (name == "gl_TexCoord") rewriter_.replace(textOf(variable.statement), "");
        if (!name.starts_with("gl_")) own_.insert(name);
        if (variable.storage == "uniform") uniforms_.insert(name);

        // An input with a usual name becomes a variable that Dapple's attribute fills.
        const bool input = variable.storage == "in" || variable.storage == "attribute";
        if (stage_ != ShaderStage::Vertex || !input || !parseType(variable.type)) return;
        const auto value = usualAttribute(name);
        if (!value) return;
        rewriter_.replace(textOf(variable.qualifiers), "");
        rewriter_.insertAfter(name, fmt::format(" = {}({})", variable.type, relyOn(*value)));
    }

    /// A uniform keeps its name if it can, since scenes set it by that.
    void chooseNamesToMove() {
        const int version = versionOf(tokens_).number;
        for (const std::string_view name : own_)
            if (isReserved(name) || (isTaken(name, version) && !uniforms_.contains(name)))
                moved_.insert(name);
    }

    void adaptName(std::size_t index) {
        const std::string_view name = tokens_[index].text;
        if (moved_.contains(name)) return rewriter_.replace(name, fmt::format("{}_", name));
        if (own_.contains(name)) return;
        if (name == "dpPow") relyOn(name);
        if (name == "varying" && (textAt(index + 1) == "in" || textAt(index + 1) == "out"))
            return rewriter_.replace(name, "");
        if (const LegacyName* legacy =
                findLegacyName(program_.gstap ? behindGstapName(name) : name, stage_))
            replace(index, *legacy);
    }

    void replace(std::size_t index, const LegacyName& legacy) {
        const bool subscripted = textAt(index + 1) == "[";
        const std::size_t last =
            subscripted ? std::min(closingBracket(tokens_, index + 1), tokens_.size() - 1) : index;
        std::string_view replaced = tokens_[index].text;
        std::string_view replacement = legacy.replacement;
        if (replacement == "texture" && own_.contains("texture")) {
            replacement = "dpTexture";
            if (stage_ == ShaderStage::Fragment) relyOn("dpBiasedTexture");
        } else if (replacement == "dpTransform") {
            relyOn("uModelViewProjection aPosition");
        } else if (program_.stockVertexStage && replacement == "dpFixedIn.color") {
            replacement = "v_color_";
        } else if (program_.stockVertexStage && replacement == "dpFixedIn.texCoord") {
            replacement = "v_tex_coord_";
            replaced = textBetween(tokens_[index], tokens_[last]);
        }
        rewriter_.replace(replaced, relyOn(replacement));
        if (subscripted && !legacy.afterIndex.empty())
            rewriter_.insertAfter(tokens_[last].text, std::string{legacy.afterIndex});
    }

    std::string declarations() const {
        std::string text = fixedBlocks() + geometryLayouts();
        for (const LegacySupport& support : legacySupports())
            if (needed_.contains(support.name) && !uniforms_.contains(support.name))
                text += fmt::format("{}\n", support.declaration);
        if (needed_.contains("dpFragData"))
            text += fmt::format("layout(location = 0) out vec4 dpFragData[{}];\n",
                                std::max(slotsUsed(tokens_, "gl_FragData"), 1));
        return text;
    }

    std::string fixedBlocks() const {
        if (program_.texCoords == 0 || program_.stockVertexStage) return {};
        const auto block = [&](std::string_view storage, std::string_view name) {
            return fmt::format("{} dpFixed {{ vec4 color; vec4 texCoord[{}]; }} {};\n", storage,
                               program_.texCoords, name);
        };
        switch (stage_) {
            case ShaderStage::TessControl: return {};
            case ShaderStage::Geometry:
                return block("in", "dpFixedIn[]") + block("out", "dpFixedOut");
            case ShaderStage::Fragment: return block("in", "dpFixedIn");
            default: return block("out", "dpFixedOut");
        }
    }

    /// Under the old extension the application chose these, so the shader may not have.
    std::string geometryLayouts() const {
        if (stage_ != ShaderStage::Geometry || contains(tokens_, "layout")) return {};
        return "layout(triangles) in;\nlayout(triangle_strip, max_vertices = 64) out;\n";
    }

    Source source_;
    ShaderStage stage_;
    const LegacyProgram& program_;
    Tokens tokens_;
    Outline outline_;
    NameSet own_;
    NameSet uniforms_;
    NameSet moved_;  ///< The author's names that would clash, and so gain an underscore.
    NameSet needed_;
    Rewriter rewriter_;
};

}  // namespace

bool adaptLegacy(StageSources& sources, bool gstap) {
    LegacyProgram program{
        .gstap = gstap,
        .stockVertexStage = sources.size() == 1 && sources.contains(ShaderStage::Fragment)};
    bool legacy = gstap;
    for (const auto& [stage, source] : sources) {
        const Tokens tokens = codeTokens(source.text());
        const bool renamesInputs = stage == ShaderStage::Vertex && hasUsualInputs(source);
        if (!isLegacy(tokens, stage) && !gstap && !renamesInputs) continue;
        legacy = true;
        const bool colored = contains(tokens, "gl_FrontColor") ||
                             contains(tokens, "gl_FrontColorIn") ||
                             (stage == ShaderStage::Fragment && contains(tokens, "gl_Color"));
        program.texCoords =
            std::max({program.texCoords, slotsUsed(tokens, "gl_TexCoord"), colored ? 1 : 0});
    }
    if (!legacy) return false;
    for (auto& [stage, source] : sources) source = StageAdapter{source, stage, program}.adapt();
    return true;
}

std::string adaptLegacyExpression(std::string_view expression, const Source& adapted) {
    const Outline outline(adapted.text());
    Rewriter rewriter(expression);
    std::string_view previous;
    for (const Token& token : codeTokens(expression)) {
        if (std::exchange(previous, token.text) == "." || token.kind != TokenKind::Name) continue;
        const std::string copy = fmt::format("dpCopyOf{}", token.text);
        const std::string moved = fmt::format("{}_", token.text);
        const LegacyName* legacy = findLegacyName(token.text, ShaderStage::Fragment);
        if (outline.find(copy)) rewriter.replace(token.text, copy);
        if (outline.mentions(token.text) > 0) continue;
        if (legacy) rewriter.replace(token.text, std::string{legacy->replacement});
        if (outline.mentions(moved) > 0) rewriter.replace(token.text, moved);
    }
    return rewriter.result();
}

}  // namespace dapple
