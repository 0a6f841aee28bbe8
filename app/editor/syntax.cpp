#include "editor/syntax.hpp"

#include <algorithm>
#include <set>

#include "glsl/lexer.hpp"

namespace dapple {
namespace {

bool isKeyword(std::string_view name) {
    static const std::set<std::string_view> keywords{
        "attribute", "break",  "case",          "centroid",  "const",     "continue", "default",
        "discard",   "do",     "else",          "false",     "flat",      "for",      "highp",
        "if",        "in",     "inout",         "invariant", "layout",    "lowp",     "mediump",
        "out",       "patch",  "noperspective", "precise",   "precision", "return",   "smooth",
        "struct",    "switch", "true",          "uniform",   "varying",   "while"};
    return keywords.contains(name);
}

bool isTypeName(std::string_view name) {
    static const std::set<std::string_view> scalars{"void", "bool",  "int",
                                                    "uint", "float", "double"};
    if (scalars.contains(name)) return true;
    if (name.find_first_of("bdiu") == 0) name.remove_prefix(1);
    if (name.starts_with("sampler"))
        return name.find_first_of("123") == 7 || name.substr(7).starts_with("Cube");
    return (name.starts_with("vec") || name.starts_with("mat")) && name.size() > 3 &&
           name.find_first_not_of("234x", 3) == std::string_view::npos;
}

Syntax syntaxOf(const Tokens& tokens, std::size_t index) {
    const Token& token = tokens[index];
    if (token.text == "#" || (index > 0 && tokens[index - 1].text == "#")) return Syntax::Directive;
    switch (token.kind) {
        case TokenKind::Number: return Syntax::Number;
        case TokenKind::Symbol: return Syntax::Symbol;
        case TokenKind::Comment: return Syntax::Comment;
        case TokenKind::Stray: return Syntax::Stray;
        case TokenKind::Name: break;
    }
    if (isKeyword(token.text)) return Syntax::Keyword;
    if (isTypeName(token.text)) return Syntax::Type;
    if (token.text.starts_with("gl_")) return Syntax::BuiltIn;
    const bool called = index + 1 < tokens.size() && tokens[index + 1].text == "(";
    return called ? Syntax::Function : Syntax::Plain;
}

/// The bracketed part that opens `comment`; empty if there is none.
std::string_view controlIn(std::string_view comment) {
    const std::size_t open = comment.find_first_not_of("/ \t");
    const std::size_t close = comment.find(']');
    if (close == std::string_view::npos || comment[open] != '[') return comment.substr(0, 0);
    return comment.substr(open, close - open + 1);
}

}  // namespace

std::vector<Syntax> classifySyntax(std::string_view text) {
    std::vector<Syntax> syntax(text.size(), Syntax::Plain);
    const auto mark = [&](std::string_view part, Syntax kind) {
        std::fill_n(syntax.begin() + (part.data() - text.data()), part.size(), kind);
    };
    const Tokens tokens = tokenize(text);
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        mark(tokens[i].text, syntaxOf(tokens, i));
        if (tokens[i].kind == TokenKind::Comment) mark(controlIn(tokens[i].text), Syntax::Control);
    }
    return syntax;
}

std::optional<std::size_t> partnerBracket(std::string_view text, std::span<const Syntax> syntax,
                                          std::size_t offset) {
    constexpr std::string_view brackets = "()[]{}";
    if (offset >= text.size() || syntax[offset] != Syntax::Symbol) return std::nullopt;
    const std::size_t kind = brackets.find(text[offset]);
    if (kind == std::string_view::npos) return std::nullopt;
    int depth = 0;
    // Going left, the unsigned index ends the loop by wrapping past zero.
    for (std::size_t i = offset; i < text.size(); kind % 2 == 0 ? ++i : --i) {
        if (syntax[i] != Syntax::Symbol) continue;
        if (text[i] == brackets[kind]) ++depth;
        if (text[i] == brackets[kind ^ 1] && --depth == 0) return i;
    }
    return std::nullopt;
}

}  // namespace dapple
