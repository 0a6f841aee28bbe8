// Finds where in a function's statements a probe must look, to see the values of one line.
#pragma once

#include "glsl/lexer.hpp"

namespace dapple {

/// Inserts the statement `capture` into `body`, a function's block with its braces, so that it runs
/// right after `line` does. It runs before a jump, and before a statement that has `expression` in
/// it and might change its operands; for the head of a loop it runs at the start of each round.
void insertCapture(TokenSpan body, int line, TokenSpan expression, const std::string& capture,
                   Rewriter& rewriter);

}  // namespace dapple
