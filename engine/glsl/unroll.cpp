#include "glsl/unroll.hpp"

#include <algorithm>

#include "glsl/statement.hpp"
#include "glsl/types.hpp"

namespace dapple {
namespace {

// Beyond this a loop costs more to compile than unrolling saves.
constexpr std::size_t maxUnrolledBytes = 24'000;

bool isAssignment(std::string_view text) {
    return text == "++" || text == "--" ||
           (text.ends_with('=') && text != "==" && text != "!=" && text != "<=" && text != ">=");
}

bool runsStraightThrough(TokenSpan body, std::string_view counter) {
    for (std::size_t i = 0; i + 1 < body.size(); ++i) {
        const bool stepped = i > 0 && (body[i - 1].text == "++" || body[i - 1].text == "--");
        if (body[i].text == counter && (stepped || isAssignment(body[i + 1].text))) return false;
    }
    return !contains(body, "break") && !contains(body, "continue") && !contains(body, "return") &&
           textOf(body).find('#') == std::string_view::npos;
}

bool stillRuns(int value, std::string_view comparison, int bound) {
    if (comparison == "<") return value < bound;
    if (comparison == "<=") return value <= bound;
    return comparison == ">" ? value > bound : value >= bound;
}

class Unroller {
public:
    explicit Unroller(const Outline& outline) : outline_{outline} {
        // A local name may hide a constant, and then says nothing about a loop's bounds.
        for (const Declaration& function : outline.declarations()) {
            const TokenSpan tokens = function.statement;
            for (std::size_t i = 2; function.kind == DeclarationKind::Function && i < tokens.size();
                 ++i)
                if (parseType(tokens[i - 1].text) && tokens[i - 2].text != "(")
                    locals_.insert(tokens[i].text);
            for (const Token& token :
                 function.kind == DeclarationKind::Function ? function.value : TokenSpan{})
                if (token.kind == TokenKind::Name && !parseType(token.text))
                    locals_.insert(token.text);
        }
        std::erase_if(locals_, [&](std::string_view name) { return !outline.find(name); });
    }

    /// `loop` is one whole `for` statement.
    std::optional<std::string> unroll(TokenSpan loop, Constants known) const {
        const std::size_t close = closingBracket(loop, 1);
        if (close + 1 >= loop.size()) return std::nullopt;
        const std::vector<TokenSpan> header = splitAt(loop.subspan(2, close - 2), ";");
        if (header.size() != 3 || header[0].size() < 4 || header[0][0].text != "int" ||
            header[1].size() < 3)
            return std::nullopt;
        const std::string counter{header[0][1].text};
        const std::string_view comparison = header[1][1].text;
        const TokenSpan body = loop.subspan(close + 1);
        known.erase(counter);
        const auto first = integer(header[0].subspan(3), known);
        const auto bound = integer(header[1].subspan(2), known);
        const auto step = stepOf(header[2], counter, known);
        const bool rising = comparison == "<" || comparison == "<=";
        const bool falling = comparison == ">" || comparison == ">=";
        if (!first || !bound || !step || header[1][0].text != counter ||
            !(*step > 0 ? rising : falling) || !runsStraightThrough(body, counter))
            return std::nullopt;
        std::string text = "{";
        for (int value = *first; stillRuns(value, comparison, *bound); value += *step) {
            known[counter] = {{static_cast<float>(value)}, true};
            text += fmt::format("{{ const int {} = {}; {}}} ", counter, value, spell(body, known));
            if (text.size() > maxUnrolledBytes) return std::nullopt;
        }
        return text + "}";
    }

private:
    std::string spell(TokenSpan tokens, const Constants& known) const {
        std::string text;
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            const std::size_t end =
                tokens[i].text == "for" ? i + firstStatement(tokens.subspan(i)).size() : i;
            const auto inner = end > i ? unroll(tokens.subspan(i, end - i), known) : std::nullopt;
            text += inner ? *inner : tokens[i].text;
            text += ' ';
            if (inner) i = end - 1;
        }
        return text;
    }

    std::optional<int> integer(TokenSpan expression, const Constants& known) const {
        const auto isLocal = [&](const Token& token) { return locals_.contains(token.text); };
        if (std::ranges::any_of(expression, isLocal)) return std::nullopt;
        const auto value = evaluateConstant(expression, outline_, known);
        if (!value || !value->whole || std::abs(value->numbers[0]) > 1e6f) return std::nullopt;
        return static_cast<int>(value->numbers[0]);
    }

    std::optional<int> stepOf(TokenSpan step, std::string_view counter,
                              const Constants& known) const {
        if (step.size() == 2 && contains(step, counter) &&
            (contains(step, "++") || contains(step, "--")))
            return contains(step, "++") ? 1 : -1;
        if (step.size() < 3 || step[0].text != counter ||
            (step[1].text != "+=" && step[1].text != "-="))
            return std::nullopt;
        const auto size = integer(step.subspan(2), known);
        if (!size || *size == 0) return std::nullopt;
        return step[1].text == "+=" ? *size : -*size;
    }

    const Outline& outline_;
    std::set<std::string_view> locals_;
};

}  // namespace

std::string unrollLoops(std::string_view text, const Constants& known) {
    const Outline outline(text);
    const Unroller unroller(outline);
    const TokenSpan code = outline.code();
    Rewriter rewriter(text);
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (code[i].text != "for") continue;
        const TokenSpan loop = firstStatement(code.subspan(i));
        if (auto unrolled = unroller.unroll(loop, known)) {
            rewriter.replace(textOf(loop), std::move(*unrolled));
            i += loop.size() - 1;
        }
    }
    return rewriter.result();
}

}  // namespace dapple
