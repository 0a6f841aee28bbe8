#include "glsl/constant.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numeric>

#include "base/text.hpp"
#include "glsl/types.hpp"

namespace dapple {
namespace {

using Maybe = std::optional<Constant>;

Maybe literal(std::string_view text) {
    if (text == "true" || text == "false") return Constant{{text == "true" ? 1.0f : 0.0f}, true};
    if (text.starts_with("0x") || text.find_first_of(".eEfF") == std::string_view::npos)
        return Constant{{static_cast<float>(std::strtoll(std::string{text}.c_str(), nullptr, 0))},
                        true};
    const auto number = parseNumber(text.substr(0, text.find_last_not_of("fF") + 1));
    return number ? Maybe{{{static_cast<float>(*number)}}} : std::nullopt;
}

float arithmetic(std::string_view operation, float a, float b) {
    if (operation == "+") return a + b;
    if (operation == "-") return a - b;
    if (operation == "*") return a * b;
    if (operation == "/") return a / b;
    return operation == "min" ? std::min(a, b) : std::max(a, b);
}

Maybe combine(std::string_view operation, const Maybe& a, const Maybe& b) {
    if (!a || !b) return std::nullopt;
    const std::size_t size = std::max(a->numbers.size(), b->numbers.size());
    Constant result{{}, a->whole && b->whole, a->matrix || b->matrix};
    // Only with a scalar does a matrix multiply by component.
    if (result.matrix && std::min(a->numbers.size(), b->numbers.size()) > 1) return std::nullopt;
    for (std::size_t i = 0; i < size; ++i) {
        const float value = arithmetic(operation, a->numbers[i % a->numbers.size()],
                                       b->numbers[i % b->numbers.size()]);
        if (!std::isfinite(value)) return std::nullopt;
        result.numbers.push_back(result.whole ? std::trunc(value) : value);
    }
    return result;
}

Constant construct(const GlslType& type, Numbers parts) {
    Constant made{Numbers(type.components()), type.base != ParameterType::Float, type.columns > 1};
    for (std::size_t i = 0; i < made.numbers.size(); ++i) {
        const bool offDiagonal = type.columns > 1 && i % (type.rows + 1) != 0;
        const float part = parts.size() == 1 && offDiagonal ? 0 : parts[i % parts.size()];
        made.numbers[i] = made.whole ? std::trunc(part) : part;
    }
    return made;
}

Maybe applyFunction(std::string_view name, Constant argument) {
    Numbers& numbers = argument.numbers;
    const float length =
        std::sqrt(std::inner_product(numbers.begin(), numbers.end(), numbers.begin(), 0.0f));
    for (float& x : numbers) {
        if (name == "abs")
            x = std::abs(x);
        else if (name == "sqrt")
            x = std::sqrt(x);
        else if (name == "sin")
            x = std::sin(x);
        else if (name == "cos")
            x = std::cos(x);
        else if (name == "radians")
            x = glm::radians(x);
        else if (name == "normalize")
            x /= length;
        else
            return std::nullopt;
        if (!std::isfinite(x)) return std::nullopt;
    }
    return argument;
}

class ConstantEvaluator {
public:
    ConstantEvaluator(const Outline& outline, const Constants& known)
        : outline_{outline}, known_{known} {}

    Maybe evaluate(TokenSpan tokens) {
        // Bounds the depth, and the work that macros which name one another can ask for.
        if (tokens.empty() || ++steps_ > 2000) return std::nullopt;
        for (const std::string_view operations : {"+-", "*/"})
            if (const std::size_t at = lastOperator(tokens, operations); at > 0)
                return combine(tokens[at].text, evaluate(tokens.first(at)),
                               evaluate(tokens.subspan(at + 1)));
        if (tokens[0].text == "-" || tokens[0].text == "+")
            return combine(tokens[0].text, Constant{{0}, true}, evaluate(tokens.subspan(1)));
        if (tokens.size() == 1) return single(tokens[0]);
        const std::size_t open = std::ranges::find(tokens, "(", &Token::text) - tokens.begin();
        if (closingBracket(tokens, open) + 1 != tokens.size()) return std::nullopt;
        const TokenSpan inside = tokens.subspan(open + 1, tokens.size() - open - 2);
        return open == 0 ? evaluate(inside) : call(tokens.first(open), splitAt(inside, ","));
    }

private:
    /// The last binary operator outside brackets that is one of `operations`, or 0.
    static std::size_t lastOperator(TokenSpan tokens, std::string_view operations) {
        std::size_t found = 0;
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            const std::string_view text = tokens[i].text;
            const bool afterValue =
                i > 0 && (tokens[i - 1].kind != TokenKind::Symbol || tokens[i - 1].text == ")");
            if (text == "(" || text == "[")
                i = closingBracket(tokens, i);
            else if (afterValue && text.size() == 1 && operations.find(text) != std::string::npos)
                found = i;
        }
        return found;
    }

    Maybe single(const Token& token) {
        if (token.kind == TokenKind::Number || token.text == "true" || token.text == "false")
            return literal(token.text);
        if (const auto found = known_.find(token.text); found != known_.end()) return found->second;
        const Declaration* declared = outline_.find(token.text);
        const auto sameName = [&](const Declaration& other) {
            return other.name.text == token.text;
        };
        // A name that is defined twice depends on the preprocessor.
        if (!declared || std::ranges::count_if(outline_.declarations(), sameName) > 1)
            return std::nullopt;
        if (declared->kind == DeclarationKind::Macro)
            return lastOperator(declared->value, "+-") > 0 ? std::nullopt
                                                           : evaluate(declared->value);
        Maybe value = declared->storage == "const" ? evaluate(declared->value) : std::nullopt;
        if (value && declared->type == "float") value->whole = false;
        return value;
    }

    Maybe call(TokenSpan callee, const std::vector<TokenSpan>& arguments) {
        const std::string_view name = callee[0].text;
        if (callee.size() > 1 && callee[1].text != "[") return std::nullopt;
        if ((name == "min" || name == "max") && arguments.size() == 2)
            return combine(name, evaluate(arguments[0]), evaluate(arguments[1]));
        Constant joined{{}, true};
        for (const TokenSpan argument : arguments) {
            const Maybe part = evaluate(argument);
            if (!part) return std::nullopt;
            joined.numbers.insert(joined.numbers.end(), part->numbers.begin(), part->numbers.end());
            joined.whole = joined.whole && part->whole;
        }
        if (callee.size() > 1) return joined;  // An array.
        if (const auto type = parseType(name)) return construct(*type, joined.numbers);
        joined.whole = joined.whole && name == "abs";
        return applyFunction(name, joined);
    }

    const Outline& outline_;
    const Constants& known_;
    int steps_ = 0;
};

}  // namespace

std::optional<Constant> evaluateConstant(TokenSpan expression, const Outline& outline,
                                         const Constants& known) {
    return ConstantEvaluator{outline, known}.evaluate(expression);
}

}  // namespace dapple
