// How the program ends when it is told to, or when its time is up.
#pragma once

#include <memory>
#include <optional>

namespace dapple {

/// Then a line of progress may be rewritten in place, and the watchdog's message replaces it.
bool errorsGoToTerminal();

/// Ends the program on Ctrl+C, on a request to terminate, or when time is up: with a message, and
/// with no child process or half-written file left. It acts from its own thread, because a shader
/// that hangs keeps the main one inside the driver.
class Watchdog {
public:
    explicit Watchdog(std::optional<double> timeoutSeconds);
    ~Watchdog();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace dapple
