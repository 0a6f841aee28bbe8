#include "glsl/compiler_log.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "base/text.hpp"

// The three layouts, each for line 12 of source string 0:
//
//   Mesa               0:12(5): error: `x' undeclared
//   NVIDIA             0(12) : error C1008: undefined variable "x"
//   AMD, Intel, Apple  ERROR: 0:12: 'x' : undeclared identifier
//
// AMD's older compiler adds "error(#143)" after the position.

namespace dapple {
namespace {

/// Whether `text` starts with `pattern`, in which "#" is a number and " " any run of blanks, also
/// an empty one. If so it is cut off, and its numbers are returned.
std::optional<std::vector<int>> takePattern(std::string_view& text, std::string_view pattern) {
    std::string_view rest = text;
    std::vector<int> numbers;
    for (const char wanted : pattern) {
        if (wanted == '#') {
            const auto [stop, error] =
                std::from_chars(rest.data(), rest.data() + rest.size(), numbers.emplace_back());
            if (error != std::errc{}) return std::nullopt;
            rest.remove_prefix(stop - rest.data());
        } else if (wanted == ' ') {
            rest.remove_prefix(std::min(rest.find_first_not_of(" \t"), rest.size()));
        } else if (lowerCase(rest.substr(0, 1)) == std::string_view{&wanted, 1}) {
            rest.remove_prefix(1);
        } else {
            return std::nullopt;
        }
    }
    text = rest;
    return numbers;
}

/// The line number, or 0 if `text` starts with no position.
int takeLogPosition(std::string_view& text) {
    for (const std::string_view pattern : {"#:#(#): ", "#(#) : ", "#:#: "})
        if (const auto numbers = takePattern(text, pattern)) return numbers->at(1);
    takePattern(text, "(#) : ");
    return 0;
}

/// Cuts off a label such as "ERROR:", "warning C7022:" or "error(#143)", and the blank after it.
std::optional<Severity> takeLogLabel(std::string_view& text) {
    std::string_view rest = text;
    takePattern(rest, "preprocessor ");
    takePattern(rest, "fatal ");
    const bool isWarning = takePattern(rest, "warning").has_value();
    if (!isWarning && !takePattern(rest, "error")) return std::nullopt;
    if (rest.starts_with("(#") && rest.find(')') != std::string_view::npos)
        rest.remove_prefix(rest.find(')') + 1);
    else if (!takePattern(rest, ":") && !takePattern(rest, " c#:"))
        return std::nullopt;
    text = rest.substr(rest.starts_with(' ') ? 1 : 0);
    return isWarning ? Severity::Warning : Severity::Error;
}

bool isLogSummary(std::string_view message) {
    static constexpr std::array<std::string_view, 9> phrases{
        "compilation error", "compilation terminated", "with the following errors",
        "shader(s) linked",  "failed to link",         "was successfully compiled",
        "no errors.",        "link successful",        "link failed"};
    const std::string lower = lowerCase(message);
    const bool heading = lower.ends_with(" info") && words(lower).size() <= 3;
    return heading || lower.find_first_not_of('-') == std::string::npos ||
           std::ranges::any_of(phrases, [&](std::string_view phrase) {
               return lower.find(phrase) != std::string::npos;
           });
}

/// After an error Mesa gives the faulty expression the type "error", and then complains of each
/// place that uses it. An undeclared name is also "used uninitialized".
bool followsFromEarlier(const Problem& problem) {
    static constexpr std::array<std::string_view, 5> phrases{"(error", ", error", "type error",
                                                             "`error'", "used uninitialized"};
    return std::ranges::any_of(phrases, [&](std::string_view phrase) {
        return problem.message.find(phrase) != std::string::npos;
    });
}

}  // namespace

Problems parseCompilerLog(std::string_view log, const Source& source) {
    Problems found;
    for (std::string_view text : split(log.substr(0, log.find('\0')), '\n')) {
        const std::optional<Severity> leading = takeLogLabel(text);
        const int line = takeLogPosition(text);
        const std::optional<Severity> trailing = takeLogLabel(text);
        // Mesa lists the candidates for a call as further errors, indented.
        if (text.starts_with("   ") && !found.empty()) {
            std::string& message = found.back().message;
            message += fmt::format("{} {}", message.ends_with(':') ? "" : ",", trim(text));
            continue;
        }
        takePattern(text, "'' : ");
        if (isLogSummary(trim(text))) continue;
        found.push_back({line > 0 ? source.origin(line) : Location{}, std::string{trim(text)},
                         leading.value_or(trailing.value_or(Severity::Error))});
    }
    Problems problems;
    for (const Problem& problem : found)
        if (!hasErrors(problems) || !followsFromEarlier(problem)) merge(problems, {&problem, 1});
    return problems;
}

}  // namespace dapple
