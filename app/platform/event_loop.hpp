// libuv's event loop as a value that cleans up after itself.
#pragma once

#include <uv.h>

namespace dapple {

/// It closes the handles that were started on it, so they must be declared before it.
class EventLoop {
public:
    EventLoop();
    EventLoop(const EventLoop&) = delete;
    EventLoop& operator=(const EventLoop&) = delete;
    ~EventLoop();

    uv_loop_t* get() { return &loop_; }
    /// Returns after uv_stop, or when no handle is left to wait for.
    void run() { uv_run(&loop_, UV_RUN_DEFAULT); }

private:
    uv_loop_t loop_{};
};

}  // namespace dapple
