// Finds where the statements of a function's body end.
#pragma once

#include "glsl/lexer.hpp"

namespace dapple {

/// Deeper than any real code. It keeps recursion within the stack.
constexpr int deepestStatement = 200;

/// That of the first token, if there is one.
std::string_view leadingText(TokenSpan tokens);
/// Whether the keyword is followed by a part in brackets and then a body.
bool hasHead(std::string_view keyword);
bool isLabel(std::string_view keyword);

/// What is left of `tokens` after the bracket that opens at `open` closes.
TokenSpan afterBracket(TokenSpan tokens, std::size_t open);
/// What is left of `tokens` after their first statement.
TokenSpan afterStatement(TokenSpan tokens, int depth = 0);
TokenSpan firstStatement(TokenSpan tokens);

}  // namespace dapple
