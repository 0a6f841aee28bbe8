#include "glsl/probe_site.hpp"

#include <algorithm>

#include "glsl/statement.hpp"

namespace dapple {
namespace {

class CapturePlacer {
public:
    CapturePlacer(int line, TokenSpan expression, const std::string& capture, Rewriter& rewriter)
        : line_{line}, expression_{expression}, capture_{capture}, rewriter_{rewriter} {}

    void placeIn(TokenSpan statement, int depth = 0) {
        if (statement.empty() || depth > deepestStatement) return;
        const std::string_view keyword = statement[0].text;
        if (keyword == "{") return placeInBlock(statement, depth);
        if (keyword == "do") return placeInBody(firstStatement(statement.subspan(1)), depth);
        if (keyword == "if" || keyword == "switch") return placeInChoice(statement, depth);
        if (hasHead(keyword)) return placeInBody(afterBracket(statement, 1), depth);
        const bool jumps = keyword == "return" || keyword == "discard" || keyword == "break" ||
                           keyword == "continue";
        if (jumps || statement[0].line > line_ || mightChangeOperands(statement))
            rewriter_.insertBefore(keyword, capture_);
        else
            rewriter_.insertAfter(statement.back().text, capture_);
    }

private:
    void placeInBlock(TokenSpan block, int depth) {
        TokenSpan last;  // Of the statements that start on the line or above it.
        for (TokenSpan rest = block.subspan(1, std::max<std::size_t>(block.size(), 2) - 2);
             !rest.empty() && rest[0].line <= line_; rest = afterStatement(rest))
            last = firstStatement(rest);
        if (!last.empty() && last.back().line >= line_)
            placeIn(last, depth + 1);
        else
            rewriter_.insertAfter(last.empty() ? block[0].text : last.back().text, capture_);
    }

    /// The body of a branch or a loop needs braces before it can have a second statement.
    void placeInBody(TokenSpan body, int depth) {
        if (body.empty() || body[0].text == "{") return placeIn(body, depth + 1);
        rewriter_.insertBefore(body[0].text, "{");
        placeIn(body, depth + 1);
        rewriter_.insertAfter(body.back().text, "}");
    }

    void placeInChoice(TokenSpan statement, int depth) {
        const TokenSpan branches = afterBracket(statement, 1);
        const TokenSpan head = statement.first(statement.size() - branches.size());
        if (head.back().line >= line_) {
            // Whichever way it goes, every pixel has a value. A branch on the same line may
            // change it.
            rewriter_.insertBefore(statement[0].text, capture_);
            if (statement.back().line == line_ && !mightChangeOperands(statement))
                rewriter_.insertAfter(statement.back().text, capture_);
            return;
        }
        const TokenSpan rest = afterStatement(branches);
        const bool inElse = !rest.empty() && rest[0].line <= line_;
        placeInBody(inElse ? rest.subspan(1) : firstStatement(branches), depth);
    }

    /// As in `x = pow(x, 2.2);` for `pow(x, 2.2)`. A variable, and whatever is assigned to, are
    /// wanted with their new values.
    bool mightChangeOperands(TokenSpan statement) const {
        const auto sameText = [](const Token& a, const Token& b) { return a.text == b.text; };
        const auto found = std::search(statement.begin(), statement.end(), expression_.begin(),
                                       expression_.end(), sameText);
        const bool computes = std::ranges::any_of(expression_, [](const Token& token) {
            return token.kind == TokenKind::Symbol && token.text != "." && token.text != "[" &&
                   token.text != "]";
        });
        const bool declares = statement.size() > 1 && statement[1].kind == TokenKind::Name;
        return computes && !declares && found != statement.end();
    }

    int line_;
    TokenSpan expression_;
    const std::string& capture_;
    Rewriter& rewriter_;
};

}  // namespace

void insertCapture(TokenSpan body, int line, TokenSpan expression, const std::string& capture,
                   Rewriter& rewriter) {
    CapturePlacer{line, expression, capture, rewriter}.placeIn(body);
}

}  // namespace dapple
