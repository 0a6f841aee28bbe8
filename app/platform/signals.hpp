// How the program ends when it is told to, and what it knows of the terminal.
#pragma once

#include <array>
#include <optional>
#include <thread>

namespace dapple {

/// Makes a closed pipe or a limit on file size fail the write, rather than end the program.
void surviveFailedWrites();

bool errorsGoToTerminal();

/// Ends the program on Ctrl+C, on a request to terminate, or when time is up: with a message, and
/// with no child process or half-written file left. It acts from its own thread, because a shader
/// that hangs keeps the main one inside the driver. Only one may exist at a time.
class Watchdog {
public:
    explicit Watchdog(std::optional<double> timeoutSeconds);
    Watchdog(const Watchdog&) = delete;
    Watchdog& operator=(const Watchdog&) = delete;
    ~Watchdog();

private:
    std::array<int, 2> pipe_{};
    std::thread thread_;
};

}  // namespace dapple
