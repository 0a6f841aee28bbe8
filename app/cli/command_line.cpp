#include "cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <cmath>

#include "base/text.hpp"

namespace dapple {

struct CommandLine::State {
    CLI::App app;
    std::string group = "Options";
    std::map<const CLI::Option*, Take> takers;

    void refuseUnknownOptions() const {
        std::vector<std::string> known;
        for (const CLI::Option* option : app.get_options()) known.push_back(option->get_name());
        for (const std::string& extra : app.remaining()) {
            if (extra == "--") continue;
            const std::string name = extra.substr(0, extra.find('='));
            if (!name.starts_with('-')) throw UsageError{fmt::format("unexpected '{}'", extra)};
            throw UsageError{fmt::format("unknown option '{}'{}", name, suggestion(name, known))};
        }
    }

    void takeValues() {
        std::map<const CLI::Option*, std::size_t> taken;
        for (const CLI::Option* option : app.parse_order()) {
            if (!takers.contains(option)) continue;
            try {
                takers[option](option->results().at(taken[option]++));
            } catch (const Failure& failure) {
                throw UsageError{option->get_name() + ": " + failure.problems().front().message};
            }
        }
    }
};

CommandLine::CommandLine(const std::string& command, const std::string& summary,
                         const std::string& footer)
    : state_{std::make_unique<State>()} {
    state_->app.name(command)->description(summary)->footer(footer)->allow_extras();
    state_->app.get_formatter()->column_width(34);
}

CommandLine::~CommandLine() = default;

void CommandLine::group(std::string heading) { state_->group = std::move(heading); }

void CommandLine::flag(const std::string& names, bool& target, const std::string& help) {
    state_->app.add_flag(names, target, help)->group(state_->group);
}

void CommandLine::option(const std::string& names, const std::string& shape,
                         const std::string& help, Take take) {
    CLI::Option* option = state_->app.add_option(names, help)->group(state_->group);
    option->option_text(shape)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    state_->takers[option] = std::move(take);
}

void CommandLine::files(Arguments& target, const std::string& shape, const std::string& help) {
    state_->app.add_option(shape, target, help)->option_text(" ");
}

bool CommandLine::parse(Arguments arguments) {
    std::ranges::reverse(arguments);  // CLI11 takes them from the back.
    try {
        state_->app.parse(arguments);
    } catch (const CLI::CallForHelp&) {
        fmt::print("{}", state_->app.help());
        return false;
    } catch (const CLI::ParseError& error) {
        throw UsageError{error.what()};
    }
    state_->refuseUnknownOptions();
    state_->takeValues();
    return true;
}

double numberArgument(std::string_view text, double least, double most) {
    const std::optional<double> number = parseNumber(trim(text));
    if (!number || *number < least || *number > most)
        fail({}, "'{}' is not a number from {} to {}", text, least, most);
    return *number;
}

int wholeArgument(std::string_view text, int least, int most) {
    const std::optional<double> number = parseNumber(trim(text));
    if (!number || *number < least || *number > most || *number != std::floor(*number))
        fail({}, "'{}' is not a whole number from {} to {}", text, least, most);
    return static_cast<int>(*number);
}

}  // namespace dapple
