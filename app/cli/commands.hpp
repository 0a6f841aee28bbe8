// The commands. Each gets the arguments after its name and gives the exit status.
#pragma once

#include "cli/command_line.hpp"

namespace dapple {

constexpr int statusDone = 0;
constexpr int statusFailed = 1;  ///< Bad input, or a difference.
constexpr int statusUsage = 2;

/// Runs the command that the first argument names, or else the window, and reports any failure.
int runProgram(Arguments arguments);

int windowCommand(const Arguments& arguments);
int renderCommand(const Arguments& arguments);
int checkCommand(const Arguments& arguments);
int listCommand(const Arguments& arguments);
int benchCommand(const Arguments& arguments);
int compareCommand(const Arguments& arguments);

/// The commands with a line about each, for the help.
std::string commandSummaries();
std::vector<std::string> commandNames();

/// One a line, on standard error.
void printProblems(std::span<const Problem> problems);

}  // namespace dapple
