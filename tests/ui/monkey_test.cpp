// DAPPLE_MONKEY_ACTIONS and DAPPLE_MONKEY_SEED give the length and the seed of the run.
#include "ui/monkey.hpp"

#include <fmt/ranges.h>

#include "support/catch.hpp"

namespace dapple::test {
namespace {

int numberFromEnvironment(const char* name, int otherwise) {
    const char* text = std::getenv(name);
    return text ? std::stoi(text) : otherwise;
}

TEST_CASE("random actions never crash the window", "[monkey]") {
    const int seed = numberFromEnvironment("DAPPLE_MONKEY_SEED", 1);
    const int actions = numberFromEnvironment("DAPPLE_MONKEY_ACTIONS", 500);
    const ScratchFolder home;
    Monkey monkey(home, static_cast<unsigned>(seed));
    // The monkey may well choose Quit, and then starts the program again. A crash throws.
    while (monkey.actions() < actions) {
        Driver window(home, monkeyHome(home));
        try {
            while (monkey.actions() < actions && window.running()) monkey.act(window);
            monkey.quit(window);  // Leaks are looked for only when a program ends by itself.
        } catch (const Failure& failure) {
            FAIL(fmt::format("seed {}, action {}, after: {}\n{}", seed, monkey.actions(),
                             fmt::join(monkey.recent(), "; "), failure.what()));
        }
        REQUIRE(window.waitForExit() == 0);
    }
    fmt::print("{} actions reached: {}\n", monkey.actions(), monkey.reached());
    for (const char* kind :
         {"open", "edit a value", "edit text", "reorder", "undo", "resize to nothing", "capture"}) {
        CAPTURE(kind);
        CHECK(monkey.reached().contains(kind));
    }
}

}  // namespace
}  // namespace dapple::test
