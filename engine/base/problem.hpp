// What went wrong, and where. Bad input throws a Failure; a Result keeps one for later.
#pragma once

#include <fmt/format.h>

#include <filesystem>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace dapple {

namespace fs = std::filesystem;
using Path = fs::path;

struct Location {
    Path file;     ///< Empty when no file is to blame.
    int line = 0;  ///< From 1; 0 means the file as a whole.
    bool operator==(const Location&) const = default;
};

enum class Severity { Warning, Error };

struct Problem {
    Location where;
    std::string message;
    Severity severity = Severity::Error;
    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

/// "file:line: error: message", without the parts that are unknown.
std::string describe(const Problem& problem);
bool hasErrors(std::span<const Problem> problems);
/// Appends those of `more` that `problems` lacks.
void merge(Problems& problems, std::span<const Problem> more);

constexpr std::string_view outOfMemory = "there is not enough memory";

class Failure : public std::runtime_error {
public:
    explicit Failure(Problems problems);
    const Problems& problems() const { return problems_; }

private:
    Problems problems_;
};

template <class... Args>
[[noreturn]] void fail(const Location& where, fmt::format_string<Args...> text, Args&&... args) {
    throw Failure({{where, fmt::format(text, std::forward<Args>(args)...)}});
}

template <class... Args>
Problem warning(const Location& where, fmt::format_string<Args...> text, Args&&... args) {
    return {where, fmt::format(text, std::forward<Args>(args)...), Severity::Warning};
}

/// A value, or the problems that stood in its way. A value may come with warnings.
template <class T>
struct Result {
    std::optional<T> value;
    Problems problems;

    const T& orThrow() const {
        if (!value) throw Failure(problems);
        return *value;
    }
};

/// Runs `work` and keeps the Failure that it may throw. Running out of memory counts as one.
template <class Work>
auto attempt(Work&& work) -> Result<decltype(work())> {
    try {
        return {work(), {}};
    } catch (const Failure& failure) {
        return {std::nullopt, failure.problems()};
    } catch (const std::bad_alloc&) {
        return {std::nullopt, {{{}, std::string{outOfMemory}}}};
    }
}

}  // namespace dapple
