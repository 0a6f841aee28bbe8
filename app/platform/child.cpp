#include "platform/child.hpp"

#include <thread>

#include "base/problem.hpp"
#include "platform/event_loop.hpp"
#include "platform/system.hpp"

namespace dapple {
namespace {

/// One run of a program, from its start until it has been reaped.
class ChildRun {
public:
    /// Gives the process id, or libuv's negative error.
    int start(std::vector<std::string>& arguments, ChildStreams streams) {
        std::vector<char*> pointers;
        pointers.reserve(arguments.size() + 1);
        for (std::string& argument : arguments) pointers.push_back(argument.data());
        pointers.push_back(nullptr);
        std::array<uv_stdio_container_t, 3> containers{};
        for (std::size_t i = 0; i < streams.size(); ++i) {
            containers.at(i).flags = streams.at(i) < 0 ? UV_IGNORE : UV_INHERIT_FD;
            containers.at(i).data.fd = streams.at(i);
        }
        const uv_process_options_t options{.exit_cb = noteEnd,
                                           .file = pointers.front(),
                                           .args = pointers.data(),
                                           .flags = UV_PROCESS_DETACHED,
                                           .stdio_count = static_cast<int>(containers.size()),
                                           .stdio = containers.data()};
        process_.data = this;
        const int error = uv_spawn(loop_.get(), &process_, &options);
        return error != 0 ? error : process_.pid;
    }

    int waitForStatus() {
        loop_.run();
        return status_;
    }

private:
    static void noteEnd(uv_process_t* process, std::int64_t status, int signal) {
        static_cast<ChildRun*>(process->data)->status_ =
            signal != 0 ? 128 + signal : static_cast<int>(status);
    }

    int status_ = 0;
    uv_process_t process_{};
    EventLoop loop_;
};

}  // namespace

// A thread of its own waits for it, so that any other may ask for the status, or none.
Child::Child(std::vector<std::string> arguments, ChildStreams streams) {
    const std::string program = arguments.front();
    std::promise<int> started;
    std::future<int> id = started.get_future();
    std::packaged_task<int()> life{[run = std::make_unique<ChildRun>(), streams,
                                    arguments = std::move(arguments),
                                    started = std::move(started)]() mutable {
        const std::unique_ptr<ChildRun> own = std::move(run);
        started.set_value(own->start(arguments, streams));
        return own->waitForStatus();
    }};
    status_ = life.get_future();
    std::thread{std::move(life)}.detach();
    id_ = id.get();
    if (id_ < 0)
        fail({}, "cannot start {}: {}", program,
             id_ == UV_ENOENT ? "it is not installed, or not on the PATH" : uv_strerror(id_));
}

bool Child::ended() const {
    return status_.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
}

// After its end the id may be another program's.
void Child::signal(int number) const {
    if (!ended()) signalFamily(id_, number);
}

}  // namespace dapple
