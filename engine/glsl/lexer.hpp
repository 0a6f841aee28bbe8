// Splits GLSL into tokens, so that no rewrite mistakes a comment or part of a name for code.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dapple {

enum class TokenKind {
    Name,
    Number,
    Symbol,  ///< An operator or a punctuation mark.
    Comment,
    Stray,  ///< A run of characters that GLSL does not have.
};

struct Token {
    TokenKind kind = TokenKind::Symbol;
    std::string_view text;     ///< A view of the text that was split.
    int line = 1;              ///< Of its first character.
    bool inDirective = false;  ///< Part of a preprocessor line, from its "#" on.
};

using Tokens = std::vector<Token>;
using TokenSpan = std::span<const Token>;

/// Everything but white space and line continuations. Never fails.
Tokens tokenize(std::string_view text);
/// The same without comments.
Tokens codeTokens(std::string_view text);

/// The index of the bracket that closes the one at `open`, or the size if none does.
std::size_t closingBracket(TokenSpan tokens, std::size_t open);
/// Whether a directive such as `#version` starts at `index`.
bool isDirective(TokenSpan tokens, std::size_t index, std::string_view name);
/// The parts of `tokens` between those `separator`s that no bracket encloses.
std::vector<TokenSpan> splitAt(TokenSpan tokens, std::string_view separator);
/// Each preprocessor line among `tokens`, from its "#" on.
std::vector<TokenSpan> directivesIn(TokenSpan tokens);
bool contains(TokenSpan tokens, std::string_view text);
/// The text from the start of `first` to the end of `last`.
std::string_view textBetween(const Token& first, const Token& last);
std::string_view textOf(TokenSpan tokens);

/// Collects changes to a text and makes them in one go. Line breaks that a change removes are
/// put back after it, so lines keep their numbers as long as no new text has a break.
class Rewriter {
public:
    explicit Rewriter(std::string_view text) : text_{text} {}

    /// `part` is a view of the text. A change inside one made further left is dropped.
    void replace(std::string_view part, std::string replacement);
    void insertBefore(std::string_view part, std::string addition);
    void insertAfter(std::string_view part, std::string addition);
    std::string result() const;

private:
    struct Change {
        std::size_t offset;
        std::size_t length;
        std::string text;
    };
    std::string_view text_;
    std::vector<Change> changes_;
};

}  // namespace dapple
