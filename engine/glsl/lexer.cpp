#include "glsl/lexer.hpp"

#include <algorithm>
#include <array>

namespace dapple {
namespace {

bool isDigit(char c) { return c >= '0' && c <= '9'; }
bool isLetter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }
bool isBlank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
bool isForeign(char c) { return !isBlank(c) && (c < ' ' || c > '~'); }

bool opensBracket(std::string_view text) { return text == "(" || text == "[" || text == "{"; }

template <class Predicate>
std::size_t runLength(std::string_view text, Predicate belongs) {
    return static_cast<std::size_t>(std::ranges::find_if_not(text, belongs) - text.begin());
}

std::size_t numberLength(std::string_view text) {
    const bool hexadecimal = text.starts_with("0x") || text.starts_with("0X");
    std::size_t length = 1;
    for (; length < text.size(); ++length) {
        const char c = text[length];
        const bool afterExponent = !hexadecimal && (text[length - 1] | ' ') == 'e';
        if (!isDigit(c) && !isLetter(c) && c != '.' && !(afterExponent && (c == '+' || c == '-')))
            break;
    }
    return length;
}

std::size_t symbolLength(std::string_view text) {
    static constexpr std::array<std::string_view, 22> operators{
        "<<=", ">>=", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&",
        "||",  "^^",  "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "##"};
    for (const std::string_view symbol : operators)
        if (text.starts_with(symbol)) return symbol.size();
    return 1;
}

Token firstToken(std::string_view text) {
    const auto take = [&](TokenKind kind, std::size_t length) {
        return Token{kind, text.substr(0, length)};
    };
    if (text.starts_with("//")) return take(TokenKind::Comment, text.find('\n'));
    if (text.starts_with("/*"))
        return take(TokenKind::Comment, std::min(text.find("*/", 2), text.size()) + 2);
    if (isLetter(text[0]))
        return take(TokenKind::Name,
                    runLength(text, [](char c) { return isLetter(c) || isDigit(c); }));
    if (isDigit(text[0]) || (text[0] == '.' && text.size() > 1 && isDigit(text[1])))
        return take(TokenKind::Number, numberLength(text));
    if (isForeign(text[0])) return take(TokenKind::Stray, runLength(text, isForeign));
    return take(TokenKind::Symbol, symbolLength(text));
}

}  // namespace

Tokens tokenize(std::string_view text) {
    Tokens tokens;
    int line = 1;
    bool inDirective = false;
    while (!text.empty()) {
        std::size_t length = 1;
        if (text.starts_with("\\\n")) {
            length = 2;
        } else if (text[0] == '\n') {
            inDirective = false;
        } else if (!isBlank(text[0])) {
            Token token = firstToken(text);
            inDirective = inDirective || token.text == "#";
            token.line = line;
            token.inDirective = inDirective;
            length = token.text.size();
            tokens.push_back(token);
        }
        line += static_cast<int>(std::ranges::count(text.substr(0, length), '\n'));
        text.remove_prefix(length);
    }
    return tokens;
}

Tokens codeTokens(std::string_view text) {
    Tokens tokens = tokenize(text);
    std::erase_if(tokens, [](const Token& token) { return token.kind == TokenKind::Comment; });
    return tokens;
}

std::size_t closingBracket(TokenSpan tokens, std::size_t open) {
    int depth = 0;
    for (std::size_t i = open; i < tokens.size(); ++i) {
        const std::string_view text = tokens[i].text;
        if (opensBracket(text)) ++depth;
        if ((text == ")" || text == "]" || text == "}") && --depth == 0) return i;
    }
    return tokens.size();
}

bool isDirective(TokenSpan tokens, std::size_t index, std::string_view name) {
    return index + 1 < tokens.size() && tokens[index].text == "#" && tokens[index + 1].text == name;
}

std::string_view textBetween(const Token& first, const Token& last) {
    return {first.text.data(), last.text.data() + last.text.size()};
}

std::string_view textOf(TokenSpan tokens) {
    return tokens.empty() ? std::string_view{} : textBetween(tokens.front(), tokens.back());
}

std::vector<TokenSpan> splitAt(TokenSpan tokens, std::string_view separator) {
    std::vector<TokenSpan> parts;
    std::size_t start = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (opensBracket(tokens[i].text)) {
            i = closingBracket(tokens, i);
        } else if (tokens[i].text == separator) {
            parts.push_back(tokens.subspan(start, i - start));
            start = i + 1;
        }
    }
    parts.push_back(tokens.subspan(start));
    return parts;
}

std::vector<TokenSpan> directivesIn(TokenSpan tokens) {
    std::vector<TokenSpan> lines;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (!tokens[i].inDirective) continue;
        std::size_t end = i + 1;
        while (end < tokens.size() && tokens[end].inDirective && tokens[end].text != "#") ++end;
        lines.push_back(tokens.subspan(i, end - i));
        i = end - 1;
    }
    return lines;
}

bool contains(TokenSpan tokens, std::string_view text) {
    return std::ranges::find(tokens, text, &Token::text) != tokens.end();
}

void Rewriter::replace(std::string_view part, std::string replacement) {
    const auto offset = static_cast<std::size_t>(part.data() - text_.data());
    changes_.push_back({offset, part.size(), std::move(replacement)});
}

void Rewriter::insertBefore(std::string_view part, std::string addition) {
    replace(part.substr(0, 0), std::move(addition));
}

void Rewriter::insertAfter(std::string_view part, std::string addition) {
    replace(part.substr(part.size()), std::move(addition));
}

std::string Rewriter::result() const {
    std::vector<Change> changes = changes_;
    std::ranges::stable_sort(changes, {}, [](const Change& change) {
        return std::pair{change.offset, change.length > 0};
    });
    std::string text;
    std::size_t done = 0;
    for (const Change& change : changes) {
        if (change.offset < done) continue;
        text += text_.substr(done, change.offset - done);
        text += change.text;
        text.append(std::ranges::count(text_.substr(change.offset, change.length), '\n'), '\n');
        done = change.offset + change.length;
    }
    return text += text_.substr(done);
}

}  // namespace dapple
