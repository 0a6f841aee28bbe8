#include "base/problem.hpp"

#include <algorithm>

namespace dapple {
namespace {

std::string describeAll(const Problems& problems) {
    std::string text;
    for (const Problem& problem : problems) text += (text.empty() ? "" : "\n") + describe(problem);
    return text;
}

}  // namespace

std::string describe(const Problem& problem) {
    std::string place = problem.where.file.string();
    if (!place.empty() && problem.where.line > 0) place += fmt::format(":{}", problem.where.line);
    return fmt::format("{}{}{}: {}", place, place.empty() ? "" : ": ",
                       problem.severity == Severity::Error ? "error" : "warning", problem.message);
}

bool hasErrors(std::span<const Problem> problems) {
    return std::ranges::count(problems, Severity::Error, &Problem::severity) > 0;
}

void merge(Problems& problems, std::span<const Problem> more) {
    for (const Problem& problem : more)
        if (std::ranges::find(problems, problem) == problems.end()) problems.push_back(problem);
}

Failure::Failure(Problems problems)
    : std::runtime_error{describeAll(problems)}, problems_{std::move(problems)} {}

}  // namespace dapple
