#include "glsl/outline.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace dapple {
namespace {

bool isStorage(std::string_view word) {
    static constexpr std::array<std::string_view, 6> storages{"uniform", "in",      "out",
                                                              "const",   "varying", "attribute"};
    return std::ranges::count(storages, word) > 0;
}

bool isQualifier(std::string_view word) {
    static constexpr std::array<std::string_view, 12> others{
        "flat",  "smooth",  "noperspective", "centroid", "invariant", "lowp",
        "highp", "mediump", "patch",         "sample",   "precise",   "layout"};
    return isStorage(word) || std::ranges::count(others, word) > 0;
}

bool isName(TokenSpan tokens, std::size_t index) {
    return index < tokens.size() && tokens[index].kind == TokenKind::Name;
}

bool hasText(TokenSpan tokens, std::size_t index, std::string_view text) {
    return index < tokens.size() && tokens[index].text == text;
}

/// The index after the bracket that opens at `index`, or `index` if no `bracket` does.
std::size_t skipBracket(TokenSpan tokens, std::size_t index, std::string_view bracket) {
    if (!hasText(tokens, index, bracket)) return index;
    return std::min(closingBracket(tokens, index) + 1, tokens.size());
}

std::size_t skipQualifiers(TokenSpan tokens) {
    std::size_t index = 0;
    while (index < tokens.size() && isQualifier(tokens[index].text))
        index = skipBracket(tokens, index + 1, "(");
    return index;
}

/// The index of the "(" of a function that starts at `index`.
std::optional<std::size_t> functionAt(TokenSpan tokens, std::size_t index) {
    if (!isName(tokens, index)) return std::nullopt;
    const std::size_t name = skipBracket(tokens, index + 1, "[");
    if (!isName(tokens, name) || tokens[name].text == "layout" || !hasText(tokens, name + 1, "("))
        return std::nullopt;
    return name + 1;
}

/// A missing semicolon must not hide what follows, so a uniform or a function also ends one.
std::size_t statementLength(TokenSpan tokens, std::size_t type) {
    for (std::size_t i = type; i < tokens.size();) {
        if (tokens[i].text == ";") return i + 1;
        if (i > type && (tokens[i].text == "uniform" || functionAt(tokens, i))) return i;
        i = std::max({i + 1, skipBracket(tokens, i, "("), skipBracket(tokens, i, "{")});
    }
    return tokens.size();
}

void addVariables(TokenSpan statement, std::size_t type, std::vector<Declaration>& declarations) {
    if (!isName(statement, type) || statement[type].text == "precision") return;
    Declaration shared{
        .type = statement[type].text, .statement = statement, .qualifiers = statement.first(type)};
    for (const Token& qualifier : shared.qualifiers)
        if (isStorage(qualifier.text)) shared.storage = qualifier.text;
    if (shared.type == "struct" && isName(statement, type + 1)) {
        declarations.push_back(
            {.kind = DeclarationKind::Struct, .name = statement[++type], .statement = statement});
        shared.type = statement[type].text;
    }
    const std::size_t afterType = skipBracket(statement, type + 1, "{");
    const std::size_t names = skipBracket(statement, afterType, "[");
    for (const TokenSpan part : splitAt(splitAt(statement.subspan(names), ";")[0], ",")) {
        if (!isName(part, 0)) continue;
        Declaration variable = shared;
        variable.name = part[0];
        const std::size_t rest = skipBracket(part, 1, "[");
        variable.arraySize =
            rest > 1 ? part.subspan(1, rest - 1) : statement.subspan(afterType, names - afterType);
        if (hasText(part, rest, "=")) variable.value = part.subspan(rest + 1);
        declarations.push_back(variable);
    }
}

/// Adds what the first statement of `tokens` declares, and gives its length.
std::size_t addStatement(TokenSpan tokens, std::vector<Declaration>& declarations) {
    const std::size_t type = skipQualifiers(tokens);
    if (const auto open = functionAt(tokens, type)) {
        const std::size_t close = closingBracket(tokens, *open);
        const std::size_t end =
            std::min(std::max(close + 2, skipBracket(tokens, close + 1, "{")), tokens.size());
        declarations.push_back({.kind = DeclarationKind::Function,
                                .name = tokens[*open - 1],
                                .type = tokens[type].text,
                                .statement = tokens.first(end),
                                .value = tokens.subspan(*open + 1, close - *open - 1)});
        return end;
    }
    const std::size_t length = statementLength(tokens, type);
    addVariables(tokens.first(length), type, declarations);
    return length;
}

}  // namespace

Outline::Outline(std::string_view text) : all_{codeTokens(text)}, directives_{directivesIn(all_)} {
    for (const Token& token : all_)
        if (!token.inDirective) code_.push_back(token);
    for (const TokenSpan line : directives_)
        if (isDirective(line, 0, "define") && isName(line, 2))
            declarations_.push_back({.kind = DeclarationKind::Macro,
                                     .name = line[2],
                                     .statement = line,
                                     .value = line.subspan(3)});
    for (TokenSpan rest = code_; !rest.empty();)
        rest = rest.subspan(addStatement(rest, declarations_));
    for (const Declaration& declared : declarations_)
        firstByName_.try_emplace(declared.name.text, &declared);
}

const Declaration* Outline::find(std::string_view name) const {
    const auto found = firstByName_.find(name);
    return found == firstByName_.end() ? nullptr : found->second;
}

std::vector<Declaration> Outline::variables(std::string_view storage) const {
    std::vector<Declaration> found;
    for (const Declaration& declared : declarations_)
        if (declared.kind == DeclarationKind::Variable && declared.storage == storage)
            found.push_back(declared);
    return found;
}

std::size_t Outline::mentions(std::string_view name) const {
    return std::ranges::count(all_, name, &Token::text);
}

bool Outline::hasLoops() const { return mentions("for") + mentions("while") > 0; }

std::optional<int> locationOf(const Declaration& variable) {
    const TokenSpan qualifiers = variable.qualifiers;
    for (std::size_t i = 0; i + 2 < qualifiers.size(); ++i)
        if (const auto number = parseNumber(qualifiers[i + 2].text);
            qualifiers[i].text == "location" && number && *number < 1024)
            return static_cast<int>(*number);
    return std::nullopt;
}

}  // namespace dapple
