#include "platform/watchdog.hpp"

#include <array>
#include <cmath>
#include <thread>

#include "base/files.hpp"
#include "platform/event_loop.hpp"
#include "platform/process.hpp"
#include "platform/system.hpp"

namespace dapple {
namespace {

constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP};

void abandonWork(const std::string& reason) {
    abandonProcesses();
    abandonPendingFiles();
    const std::string line =
        (errorsGoToTerminal() ? "\r\033[K" : "") + describe({{}, reason}) + '\n';
    std::fputs(line.c_str(), stderr);
}

void endOnSignal(uv_signal_t* /*listener*/, int number) {
    abandonWork("interrupted");
    dieOfSignal(number);
}

void endOnTimeout(uv_timer_t* timer) {
    abandonWork(
        fmt::format("timed out: not finished after {} s", *static_cast<double*>(timer->data)));
    std::_Exit(1);
}

}  // namespace

bool errorsGoToTerminal() { return uv_guess_handle(fileno(stderr)) == UV_TTY; }

struct Watchdog::State {
    double seconds = 0;
    uv_timer_t timer{};
    std::array<uv_signal_t, endingSignals.size()> listeners{};
    uv_async_t dismissal{};
    EventLoop loop;
    std::thread thread;
};

Watchdog::Watchdog(std::optional<double> timeoutSeconds) : state_{std::make_unique<State>()} {
    State& state = *state_;
    uv_loop_t* loop = state.loop.get();
    const auto stop = [](uv_async_t* dismissal) { uv_stop(dismissal->loop); };
    uv_async_init(loop, &state.dismissal, stop);
    for (std::size_t i = 0; i < endingSignals.size(); ++i) {
        if (endingSignals.at(i) == SIGHUP && ignoresHangUps()) continue;
        uv_signal_init(loop, &state.listeners.at(i));
        uv_signal_start(&state.listeners.at(i), endOnSignal, endingSignals.at(i));
    }
    if (timeoutSeconds) {
        state.seconds = *timeoutSeconds;
        uv_timer_init(loop, &state.timer);
        state.timer.data = &state.seconds;
        uv_timer_start(&state.timer, endOnTimeout, std::llround(state.seconds * 1000), 0);
    }
    state.thread = std::thread{[&state] { state.loop.run(); }};
}

Watchdog::~Watchdog() {
    uv_async_send(&state_->dismissal);
    state_->thread.join();
}

}  // namespace dapple
