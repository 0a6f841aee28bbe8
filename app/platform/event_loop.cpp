#include "platform/event_loop.hpp"

#include "base/problem.hpp"

namespace dapple {

EventLoop::EventLoop() {
    if (const int error = uv_loop_init(&loop_); error != 0) fail({}, "{}", uv_strerror(error));
}

EventLoop::~EventLoop() {
    const auto close = [](uv_handle_t* handle, void* /*unused*/) {
        if (uv_is_closing(handle) == 0) uv_close(handle, nullptr);
    };
    uv_walk(&loop_, close, nullptr);
    run();
    uv_loop_close(&loop_);
}

}  // namespace dapple
