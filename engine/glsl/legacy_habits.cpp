#include "glsl/legacy_habits.hpp"

#include <algorithm>
#include <utility>

#include "glsl/outline.hpp"
#include "glsl/types.hpp"

namespace dapple {
namespace {

/// Continuation came with GLSL 4.20. A macro's line breaks move to its end; others just stay.
std::string withoutContinuations(std::string_view text) {
    std::string joined;
    std::size_t owedBreaks = 0;
    bool inDirective = false;
    const auto addBlanks = [&](std::string_view blanks) {
        for (std::size_t i = 0; i < blanks.size(); ++i) {
            if (blanks[i] == '\\' && inDirective) {
                joined += ' ';
                ++owedBreaks;
                ++i;
            } else if (blanks[i] == '\n') {
                joined.append(1 + std::exchange(owedBreaks, 0), '\n');
                inDirective = false;
            } else if (blanks[i] != '\\') {
                joined += blanks[i];
            }
        }
    };
    const char* done = text.data();
    for (const Token& token : tokenize(text)) {
        addBlanks({done, token.text.data()});
        done = token.text.data() + token.text.size();
        inDirective = token.inDirective;
        // A comment that ends in a backslash would swallow the next line on some drivers only.
        const bool comment = token.kind == TokenKind::Comment;
        joined += token.text.substr(
            0, comment ? token.text.find_last_not_of("\\ \t") + 1 : token.text.size());
    }
    addBlanks({done, text.data() + text.size()});
    return joined.append(owedBreaks, '\n');
}

/// From `start` up to the next semicolon.
TokenSpan restOfStatement(TokenSpan tokens, std::size_t start) {
    const TokenSpan rest = tokens.subspan(start);
    return {rest.begin(), std::ranges::find(rest, ";", &Token::text)};
}

void dropStraySemicolons(const Outline& outline, Rewriter& rewriter) {
    std::set<const Token*> functionEnds;
    for (const Declaration& declared : outline.declarations())
        if (declared.kind == DeclarationKind::Function)
            functionEnds.insert(&declared.statement.back());
    const Token* previous = nullptr;
    int depth = 0;
    for (const Token& token : outline.code()) {
        if (token.text == "{") ++depth;
        if (token.text == "}") --depth;
        if (token.text == ";" && depth == 0 &&
            (!previous || previous->text == ";" || functionEnds.contains(previous)))
            rewriter.replace(token.text, "");
        previous = &token;
    }
}

/// Multiplying converts an integer, and unlike a constructor it hides no other mistake.
void convertReturns(const Declaration& function, Rewriter& rewriter) {
    const auto type = parseType(function.type);
    if (!type || type->base != ParameterType::Float || function.statement[1].text == "[") return;
    const auto isDecimal = [](const Token& token) {
        return token.kind == TokenKind::Number && token.text.find('.') != std::string_view::npos;
    };
    for (std::size_t i = 0; i < function.statement.size(); ++i) {
        if (function.statement[i].text != "return") continue;
        const TokenSpan value = restOfStatement(function.statement, i + 1);
        i += value.size();
        if (value.empty() || std::ranges::any_of(value, isDecimal)) continue;
        rewriter.insertBefore(value.front().text, " 1.0 * (");
        rewriter.insertAfter(value.back().text, ")");
    }
}

/// What a constant expression may name so far, and what it may not call.
struct ConstScope {
    std::set<std::string_view> constants{"true", "false"};
    std::set<std::string_view> functions{"texture",     "texture2D", "texture3D",
                                         "textureCube", "dFdx",      "dFdy"};

    bool isConstant(TokenSpan value) const {
        for (std::size_t i = 0; i < value.size(); ++i) {
            const std::string_view name = value[i].text;
            if (value[i].kind != TokenKind::Name || (i > 0 && value[i - 1].text == ".")) continue;
            const bool called = i + 1 < value.size() && value[i + 1].text == "(";
            const bool known =
                constants.contains(name) || parseType(name) || name.starts_with("gl_Max");
            if (called ? functions.contains(name) : !known) return false;
        }
        return true;
    }

    /// Learns the names of a `const` statement, and gives whether they really are constants.
    bool declare(TokenSpan statement) {
        for (const TokenSpan part : splitAt(statement, ",")) {
            const std::vector<TokenSpan> sides = splitAt(part, "=");
            if (sides.size() > 1 && !isConstant(sides[1])) return false;
            for (const Token& token : sides[0]) constants.insert(token.text);
        }
        return true;
    }
};

void dropFalseConsts(const Outline& outline, Rewriter& rewriter) {
    ConstScope scope;
    for (const Declaration& declared : outline.declarations()) {
        if (declared.kind == DeclarationKind::Function) scope.functions.insert(declared.name.text);
        if (declared.kind == DeclarationKind::Macro || declared.kind == DeclarationKind::Struct)
            scope.constants.insert(declared.name.text);
    }
    const TokenSpan code = outline.code();
    for (std::size_t i = 0; i < code.size(); ++i) {
        const bool parameter = i > 0 && (code[i - 1].text == "(" || code[i - 1].text == ",");
        if (code[i].text != "const" || parameter) continue;
        const TokenSpan statement = restOfStatement(code, i);
        if (!scope.declare(statement)) rewriter.replace(code[i].text, "");
        i += statement.size();
    }
}

/// The names that stand before an assignment, with or without a swizzle.
std::set<std::string_view> assignedNames(TokenSpan code) {
    static const std::set<std::string_view> assignments{"=", "+=", "-=", "*=", "/=", "++", "--"};
    std::set<std::string_view> names;
    for (std::size_t i = 3; i < code.size(); ++i) {
        if (!assignments.contains(code[i].text)) continue;
        const std::size_t name = code[i - 2].text == "." ? i - 3 : i - 1;
        if (name > 0 && !parseType(code[name - 1].text)) names.insert(code[name].text);
    }
    return names;
}

/// An input that is written to gets a copy, which every other mention then names.
void copyWrittenInputs(std::string_view text, const Outline& outline, ShaderStage stage,
                       Rewriter& rewriter) {
    const std::set<std::string_view> assigned = assignedNames(outline.code());
    std::map<std::string_view, const char*> copied;
    for (const Declaration& input : outline.declarations()) {
        const bool isInput = input.storage == "in" || input.storage == "attribute" ||
                             (input.storage == "varying" && stage == ShaderStage::Fragment);
        const std::string_view name = input.name.text;
        if (!isInput || !input.arraySize.empty() || !assigned.contains(name)) continue;
        if (copied.emplace(name, name.data()).second)
            rewriter.insertAfter(input.statement.back().text,
                                 fmt::format(" {0} dpCopyOf{1} = {1};", input.type, name));
    }
    std::string_view previous;
    for (const Token& token : copied.empty() ? Tokens{} : codeTokens(text)) {
        const auto found = copied.find(token.text);
        if (found != copied.end() && found->second != token.text.data() && previous != ".")
            rewriter.replace(token.text, fmt::format("dpCopyOf{}", token.text));
        previous = token.text;
    }
}

/// `pow(x, y)` takes no number for a vector's exponent, so a uniform one goes to overloads that do.
void widenExponents(const Outline& outline, Rewriter& rewriter) {
    if (outline.find("pow")) return;
    std::set<std::string_view> floats;
    for (const Declaration& uniform : outline.variables("uniform"))
        if (uniform.type == "float") floats.insert(uniform.name.text);
    const TokenSpan code = outline.code();
    std::vector<std::size_t> open;
    for (std::size_t i = 1; i < code.size(); ++i) {
        if (code[i].text == "(") open.push_back(i);
        if (code[i].text != ")" || open.empty()) continue;
        const Token& function = code[open.back() - 1];
        open.pop_back();
        if (function.text == "pow" && code[i - 2].text == "," && floats.contains(code[i - 1].text))
            rewriter.replace(function.text, "dpPow");
    }
}

}  // namespace

std::string withStrictSyntax(std::string_view text, ShaderStage stage) {
    const std::string joined = withoutContinuations(text);
    const Outline outline(joined);
    Rewriter rewriter(joined);
    dropStraySemicolons(outline, rewriter);
    dropFalseConsts(outline, rewriter);
    copyWrittenInputs(joined, outline, stage, rewriter);
    widenExponents(outline, rewriter);
    for (const Declaration& declared : outline.declarations())
        if (declared.kind == DeclarationKind::Function) convertReturns(declared, rewriter);
    return rewriter.result();
}

}  // namespace dapple
