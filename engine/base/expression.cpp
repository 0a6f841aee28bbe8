#include "base/expression.hpp"

#include <muParser.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numbers>
#include <unordered_map>

#include "base/problem.hpp"

namespace dapple {
namespace {

// Typing an expression leaves a parser behind for each keystroke.
constexpr std::size_t maxKeptExpressions = 1024;

class ParsedExpression {
public:
    explicit ParsedExpression(const std::string& text) {
        parser_.DefineConst("pi", std::numbers::pi);
        parser_.DefineFun(
            "exp2", +[](double x) { return std::exp2(x); });
        parser_.DefineFun(
            "floor", +[](double x) { return std::floor(x); });
        parser_.DefineFun(
            "ceil", +[](double x) { return std::ceil(x); });
        parser_.DefineFun(
            "round", +[](double x) { return std::round(x); });
        parser_.DefineFun(
            "fract", +[](double x) { return x - std::floor(x); });
        parser_.DefineFun(
            "pow", +[](double x, double y) { return std::pow(x, y); });
        parser_.DefineFun(
            "mod", +[](double x, double y) { return x - y * std::floor(x / y); });
        parser_.DefineFun(
            "mix", +[](double x, double y, double a) { return x + (y - x) * a; });
        parser_.DefineFun(
            "clamp", +[](double x, double lo, double hi) { return std::min(std::max(x, lo), hi); });
        parser_.SetExpr(text);
        for (const auto& used : parser_.GetUsedVar()) slots_[used.first] = 0;
        for (auto& [name, slot] : slots_) parser_.DefineVar(name, &slot);
    }

    double evaluate(const std::string& text, const Variables& variables) {
        for (auto& [name, slot] : slots_) {
            const std::optional<double> value = variables(name);
            if (!value) fail({}, "unknown name '{}' in '{}'", name, text);
            slot = *value;
        }
        const double result = parser_.Eval();
        // muparser reads "0,5" as a list and returns its last entry.
        if (parser_.GetNumResults() != 1)
            fail({}, "stray comma in '{}'; decimals take a point", text);
        return result;
    }

private:
    mu::Parser parser_;
    std::map<std::string, double> slots_;
};

}  // namespace

double evaluateExpression(const std::string& text, const Variables& variables) {
    thread_local std::unordered_map<std::string, ParsedExpression> parsed;
    if (parsed.size() > maxKeptExpressions) parsed.clear();
    try {
        const double result =
            parsed.try_emplace(text, text).first->second.evaluate(text, variables);
        if (!(std::abs(result) <= std::numeric_limits<float>::max()))
            fail({}, "'{}' does not give a finite number", text);
        return result;
    } catch (const mu::ParserError& error) {
        fail({}, "cannot read '{}': {}", text, error.GetMsg());
    }
}

}  // namespace dapple
