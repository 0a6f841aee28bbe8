// Declares and parses one command's arguments. It keeps CLI11, which is slow to compile, in one
// file.
#pragma once

#include <functional>
#include <memory>

#include "base/problem.hpp"

namespace dapple {

using Arguments = std::vector<std::string>;

/// Arguments that do not fit the command, as opposed to bad input: the exit status is 2.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class CommandLine {
public:
    /// Gets a value as it was typed. A Failure that it throws becomes a UsageError.
    using Take = std::function<void(const std::string& value)>;

    CommandLine(const std::string& command, const std::string& summary,
                const std::string& footer = {});
    ~CommandLine();

    /// Help lists the options that follow under this heading.
    void group(std::string heading);
    void flag(const std::string& names, bool& target, const std::string& help);
    /// May be given many times. Values are taken in the order typed, across all options.
    void option(const std::string& names, const std::string& shape, const std::string& help,
                Take take);
    void files(Arguments& target, const std::string& shape, const std::string& help);

    /// Gives false if it has printed the help instead.
    bool parse(Arguments arguments);

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// These fail with the range that is allowed.
double numberArgument(std::string_view text, double least, double most);
int wholeArgument(std::string_view text, int least, int most);

}  // namespace dapple
