#include "platform/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <mutex>
#include <set>
#include <utility>

#include "base/problem.hpp"
#include "platform/signals.hpp"

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it.

namespace dapple {
namespace {

/// A child leaves this set as it is reaped, so a signal never reaches a reused id.
struct Children {
    std::mutex mutex;
    std::set<pid_t> ids;
};

Children& children() {
    static Children all;
    return all;
}

void signalChild(pid_t id, int number) {
    const std::lock_guard lock{children().mutex};
    if (children().ids.contains(id)) ::kill(-id, number);
}

std::string contentOf(std::FILE* file) {
    std::fseek(file, 0, SEEK_END);
    std::string content(std::ftell(file), '\0');
    std::rewind(file);
    content.resize(std::fread(content.data(), 1, content.size(), file));
    return content;
}

/// Gives 0 or an error number.
int spawnChild(pid_t& id, std::vector<std::string>& arguments, std::array<int, 3> streams) {
    std::vector<char*> pointers;
    pointers.reserve(arguments.size() + 1);
    for (std::string& argument : arguments) pointers.push_back(argument.data());
    pointers.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int target = 0; target < 3; ++target)
        posix_spawn_file_actions_adddup2(&actions, streams.at(target), target);
    // In a group of its own it does not get the terminal's Ctrl+C, which is ours to handle.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int error =
        posix_spawnp(&id, pointers[0], &actions, &attributes, pointers.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

}  // namespace

// What it prints goes to files, which unlike pipes never fill up and stall it.
Process::Process(std::vector<std::string> arguments)
    : output_{std::tmpfile(), std::fclose}, errors_{std::tmpfile(), std::fclose} {
    surviveFailedWrites();
    const auto failToStart = [&](int error) {
        fail({}, "cannot start {}: {}", arguments.front(),
             error == ENOENT ? "it is not installed, or not on the PATH"
                             : std::generic_category().message(error));
    };
    const std::lock_guard lock{children().mutex};
    std::array<int, 2> ends{};
    if (!output_ || !errors_ || pipe(ends.data()) != 0) failToStart(errno);
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    const int error =
        spawnChild(id_, arguments, {ends[0], fileno(output_.get()), fileno(errors_.get())});
    close(ends[0]);
    if (error != 0) {
        close(ends[1]);
        failToStart(error);
    }
    input_ = ends[1];
    children().ids.insert(id_);
}

Process::~Process() {
    if (input_ < 0) return;
    kill();
    finish();
}

bool Process::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = ::write(input_, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(written);
    }
    return true;
}

ProcessResult Process::finish() {
    close(std::exchange(input_, -1));
    siginfo_t end{};
    while (waitid(P_PID, id_, &end, WEXITED | WNOWAIT) != 0 && errno == EINTR) {
    }
    const std::lock_guard lock{children().mutex};
    children().ids.erase(id_);
    waitpid(id_, nullptr, 0);
    return {end.si_status + (end.si_code == CLD_EXITED ? 0 : 128), contentOf(output_.get()),
            contentOf(errors_.get())};
}

void Process::interrupt() const { signalChild(id_, SIGINT); }
void Process::kill() const { signalChild(id_, SIGKILL); }

void abandonProcesses() {
    children().mutex.lock();
    for (const pid_t id : children().ids) {
        ::kill(-id, SIGKILL);
        waitpid(id, nullptr, 0);
    }
}

}  // namespace dapple
