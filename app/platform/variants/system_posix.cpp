#include <fcntl.h>
#include <unistd.h>

#include <csignal>

#include "platform/system.hpp"

namespace dapple {

void prepareProcess() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    // The next file opened would take a closed stream's number. Read-only, writes to it still fail.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
}

bool ignoresHangUps() {
    struct sigaction action {};
    sigaction(SIGHUP, nullptr, &action);
    return action.sa_handler == SIG_IGN;
}

void signalFamily(int id, int number) { kill(-id, number); }

void dieOfSignal(int number) {
    std::signal(number, SIG_DFL);
    std::raise(number);
}

}  // namespace dapple
