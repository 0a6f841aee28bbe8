// libuv hears of changes on every system, but not of when a writer has finished.
#include <algorithm>
#include <atomic>
#include <list>
#include <mutex>
#include <utility>

#include "platform/event_loop.hpp"
#include "platform/folder_events.hpp"

namespace dapple {
namespace {

/// A shader or a scene is saved in one write. A larger file, such as a mesh that is being
/// exported, is left to settle.
bool writtenAtOnce(const Path& file) {
    constexpr std::uintmax_t largest = 64U << 10U;
    std::error_code error;
    return fs::file_size(file, error) <= largest;
}

struct FolderListener {
    uv_fs_event_t handle{};
    Path folder;
    bool closed = false;
};

}  // namespace

struct FolderEvents::State {
    static void noteEvent(uv_fs_event_t* handle, const char* name, int /*kinds*/, int /*error*/) {
        const Path& folder = static_cast<FolderListener*>(handle->data)->folder;
        const Path file = name ? folder / name : folder;
        static_cast<State*>(handle->loop->data)->events.push_back({file, writtenAtOnce(file)});
        uv_stop(handle->loop);
    }

    void open(const Path& folder) {
        FolderListener& listener = listeners.emplace_back(FolderListener{.folder = folder});
        uv_fs_event_init(loop.get(), &listener.handle);
        listener.handle.data = &listener;
        uv_fs_event_start(&listener.handle, noteEvent, folder.string().c_str(), 0);
    }

    static void close(FolderListener& listener) {
        auto* handle = reinterpret_cast<uv_handle_t*>(&listener.handle);
        if (uv_is_closing(handle) != 0) return;
        uv_close(handle, [](uv_handle_t* done) {
            static_cast<FolderListener*>(done->data)->closed = true;
        });
    }

    std::mutex loopInUse;
    std::atomic<bool> stopped = false;
    std::vector<FolderEvent> events;
    std::list<FolderListener> listeners;
    uv_timer_t timer{};
    uv_async_t interruption{};
    EventLoop loop;
};

FolderEvents::FolderEvents() : state_{std::make_unique<State>()} {
    uv_loop_t* loop = state_->loop.get();
    loop->data = state_.get();
    uv_timer_init(loop, &state_->timer);
    uv_async_init(loop, &state_->interruption, [](uv_async_t* handle) { uv_stop(handle->loop); });
}

FolderEvents::~FolderEvents() = default;

// Every folder is opened anew, since it may have been replaced. The old listeners close only then,
// so that no event falls between the two.
void FolderEvents::listenTo(const std::set<Path>& folders) {
    State& state = *state_;
    uv_async_send(&state.interruption);
    const std::scoped_lock lock(state.loopInUse);
    state.listeners.remove_if([](const FolderListener& listener) { return listener.closed; });
    const std::size_t old = state.listeners.size();
    for (const Path& folder : folders) state.open(folder);
    std::for_each_n(state.listeners.begin(), old, State::close);
}

std::vector<FolderEvent> FolderEvents::wait(std::chrono::milliseconds timeout) {
    State& state = *state_;
    const std::scoped_lock lock(state.loopInUse);
    if (state.stopped) return {};
    const auto stop = [](uv_timer_t* timer) { uv_stop(timer->loop); };
    uv_update_time(state.loop.get());
    uv_timer_start(&state.timer, stop, timeout.count(), 0);
    state.loop.run();
    return std::exchange(state.events, {});
}

void FolderEvents::stop() {
    state_->stopped = true;
    uv_async_send(&state_->interruption);
}

}  // namespace dapple
