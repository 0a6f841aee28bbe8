#include "platform/signals.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <atomic>
#include <cmath>
#include <csignal>

#include "base/files.hpp"
#include "platform/process.hpp"

namespace dapple {
namespace {

constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP};

/// A handler may do next to nothing, so it sends its signal's number to the watchdog's thread.
std::atomic<int> watchdogPipe{-1};

void wakeWatchdog(int number) {
    const auto byte = static_cast<unsigned char>(number);
    [[maybe_unused]] const ssize_t written = write(watchdogPipe, &byte, 1);
}

/// Under `nohup`, a hang-up stays ignored.
void handleEndingSignals(void (*handler)(int)) {
    for (const int number : endingSignals)
        if (std::signal(number, handler) == SIG_IGN && number == SIGHUP)
            std::signal(number, SIG_IGN);
}

void abandonWork(const std::string& reason) {
    abandonProcesses();
    abandonPendingFiles();
    const std::string line =
        (errorsGoToTerminal() ? "\r\033[K" : "") + describe({{}, reason}) + '\n';
    std::fputs(line.c_str(), stderr);
}

void watch(int pipe, std::optional<double> seconds) {
    pollfd waiting{pipe, POLLIN, 0};
    const int wholeMilliseconds = seconds ? static_cast<int>(std::ceil(*seconds * 1000)) : -1;
    int ready = -1;
    while (ready < 0) ready = poll(&waiting, 1, wholeMilliseconds);
    if (ready == 0) {
        abandonWork(fmt::format("timed out: not finished after {} s", *seconds));
        std::_Exit(1);
    }
    unsigned char number = 0;
    if (read(pipe, &number, 1) != 1 || number == 0) return;
    abandonWork("interrupted");
    // Dying of the signal tells a shell to leave its loop too.
    std::signal(number, SIG_DFL);
    std::raise(number);
}

}  // namespace

void surviveFailedWrites() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

bool errorsGoToTerminal() { return isatty(STDERR_FILENO) == 1; }

Watchdog::Watchdog(std::optional<double> timeoutSeconds) {
    if (pipe(pipe_.data()) != 0) fail({}, "too many files are open");
    for (const int end : pipe_) fcntl(end, F_SETFD, FD_CLOEXEC);
    watchdogPipe = pipe_[1];
    handleEndingSignals(wakeWatchdog);
    thread_ = std::thread{watch, pipe_[0], timeoutSeconds};
}

Watchdog::~Watchdog() {
    handleEndingSignals(SIG_DFL);
    wakeWatchdog(0);
    thread_.join();
    for (const int end : pipe_) close(end);
}

}  // namespace dapple
