#include "platform/process.hpp"

#include <uv.h>

#include <cstdio>
#include <mutex>
#include <set>

#include "base/problem.hpp"
#include "platform/child.hpp"
#include "platform/system.hpp"

namespace dapple {
namespace {

struct Unfinished {
    std::mutex mutex;
    std::set<const Child*> children;
};

Unfinished& unfinished() {
    static Unfinished all;
    return all;
}

/// A nameless file for what a child prints. Unlike a pipe it never fills up and stalls the child.
class Transcript {
public:
    Transcript() {
        if (!file_)
            fail({}, "cannot make a temporary file: {}", std::generic_category().message(errno));
    }

    int descriptor() const { return fileno(file_.get()); }

    std::string content() const {
        std::fseek(file_.get(), 0, SEEK_END);
        std::string text(std::ftell(file_.get()), '\0');
        std::rewind(file_.get());
        text.resize(std::fread(text.data(), 1, text.size(), file_.get()));
        return text;
    }

private:
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{std::tmpfile(), std::fclose};
};

class Pipe {
public:
    enum End { Reading, Writing };

    Pipe() {
        if (const int error = uv_pipe(ends_.data(), 0, 0); error != 0)
            fail({}, "cannot make a pipe: {}", uv_strerror(error));
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() {
        close(Reading);
        close(Writing);
    }

    int descriptor(End end) const { return ends_.at(end); }

    void close(End end) {
        if (ends_.at(end) < 0) return;
        uv_fs_t request;
        uv_fs_close(nullptr, &request, ends_.at(end), nullptr);
        ends_.at(end) = -1;
    }

    bool write(std::string_view bytes) const {
        constexpr std::size_t largestWrite = 1U << 30U;
        while (!bytes.empty()) {
            const auto size = static_cast<unsigned>(std::min(bytes.size(), largestWrite));
            const uv_buf_t buffer = uv_buf_init(const_cast<char*>(bytes.data()), size);
            uv_fs_t request;
            const int written =
                uv_fs_write(nullptr, &request, ends_[Writing], &buffer, 1, -1, nullptr);
            uv_fs_req_cleanup(&request);
            if (written < 0) return false;
            bytes.remove_prefix(written);
        }
        return true;
    }

private:
    std::array<uv_file, 2> ends_{-1, -1};
};

}  // namespace

struct Process::State {
    explicit State(std::vector<std::string> arguments)
        : child{std::move(arguments),
                {input.descriptor(Pipe::Reading), output.descriptor(), errors.descriptor()}} {
        input.close(Pipe::Reading);
    }

    Pipe input;
    Transcript output;
    Transcript errors;
    Child child;
};

Process::Process(std::vector<std::string> arguments) {
    prepareProcess();
    const std::scoped_lock lock(unfinished().mutex);
    state_ = std::make_unique<State>(std::move(arguments));
    unfinished().children.insert(&state_->child);
}

Process::~Process() {
    kill();
    awaitEnd();
}

bool Process::write(std::string_view bytes) const { return state_->input.write(bytes); }

ProcessResult Process::finish() {
    state_->input.close(Pipe::Writing);
    return {awaitEnd(), state_->output.content(), state_->errors.content()};
}

void Process::interrupt() const { state_->child.signal(SIGINT); }
void Process::kill() const { state_->child.signal(SIGKILL); }

int Process::awaitEnd() const {
    const int status = state_->child.status();
    const std::scoped_lock lock(unfinished().mutex);
    unfinished().children.erase(&state_->child);
    return status;
}

void abandonProcesses() {
    unfinished().mutex.lock();
    for (const Child* child : unfinished().children) {
        child->signal(SIGKILL);
        child->status();
    }
}

}  // namespace dapple
