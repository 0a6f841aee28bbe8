#include "cli/commands.hpp"

#include <algorithm>
#include <array>

#include "platform/system.hpp"

namespace dapple {
namespace {

struct Command {
    std::string_view name;
    int (*run)(const Arguments& arguments);
    std::string_view summary;
};

constexpr std::array commands{
    Command{"render", renderCommand, "Write a picture, a sequence or a video, with no display"},
    Command{"check", checkCommand, "Load and compile files, and list their problems"},
    Command{"list", listCommand, "Name the built-in surfaces, effects, meshes and scenes"},
    Command{"bench", benchCommand, "Time a scene, and each of its passes"},
    Command{"compare", compareCommand, "Measure how two pictures differ"},
};

int reportError(const std::string& message, int status) {
    printProblems(Problems{{{}, message}});
    return status;
}

}  // namespace

int runProgram(Arguments arguments) {
    prepareProcess();
    const auto* command =
        std::ranges::find(commands, arguments.empty() ? "" : arguments.front(), &Command::name);
    const bool named = command != commands.end();
    try {
        if (named) arguments.erase(arguments.begin());
        const int status = (named ? command->run : windowCommand)(arguments);
        if (std::fflush(stdout) != 0) fail({}, "cannot write to standard output");
        return status;
    } catch (const UsageError& error) {
        return reportError(fmt::format("{}\nTry 'dapple {}{}--help'.", error.what(),
                                       named ? command->name : "", named ? " " : ""),
                           statusUsage);
    } catch (const Failure& failure) {
        printProblems(failure.problems());
        return statusFailed;
    } catch (const std::bad_alloc&) {
        return reportError(std::string{outOfMemory}, statusFailed);
    } catch (const std::exception& error) {
        return reportError(error.what(), statusFailed);
    }
}

std::string commandSummaries() {
    std::string text = "Commands, each with its own --help:";
    for (const Command& command : commands)
        text += fmt::format("\n  dapple {:<25}{}", command.name, command.summary);
    return text;
}

std::vector<std::string> commandNames() {
    std::vector<std::string> names;
    names.reserve(commands.size());
    for (const Command& command : commands) names.emplace_back(command.name);
    return names;
}

void printProblems(std::span<const Problem> problems) {
    for (const Problem& problem : problems) std::fputs((describe(problem) + '\n').c_str(), stderr);
}

}  // namespace dapple
