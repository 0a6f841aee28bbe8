#include "platform/file_watcher.hpp"

#include <uv.h>

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <thread>
#include <utility>

#include "platform/folder_events.hpp"

namespace dapple {
namespace {

using WatchClock = std::chrono::system_clock;
using std::chrono::milliseconds;

/// Lets the files of one "save all" arrive together.
constexpr milliseconds quietSpell{2};
/// A busy neighbour, such as a log, must not hold back a save.
constexpr milliseconds longestBurst{10};
/// File times come from a clock that lags by up to a scheduler's tick.
constexpr milliseconds fileClockLag{10};

/// Compared for difference, not for order: `cp -p` brings an older time. All zero when missing.
struct FileStamp {
    WatchClock::time_point modified;
    WatchClock::time_point touched;
    std::uintmax_t size = 0;
    std::uintmax_t inode = 0;
    bool folder = false;
    bool operator==(const FileStamp&) const = default;
};

WatchClock::time_point timeOf(uv_timespec_t time) {
    return WatchClock::from_time_t(time.tv_sec) +
           std::chrono::duration_cast<WatchClock::duration>(std::chrono::nanoseconds{time.tv_nsec});
}

FileStamp stampOf(const Path& path) {
    uv_fs_t request;
    const int error = uv_fs_stat(nullptr, &request, path.string().c_str(), nullptr);
    uv_fs_req_cleanup(&request);
    if (error != 0) return {};
    const uv_stat_t& status = request.statbuf;
    return {timeOf(status.st_mtim), timeOf(status.st_ctim), status.st_size, status.st_ino,
            (status.st_mode & S_IFMT) == S_IFDIR};
}

/// Unlike `canonical`, it follows a link whose target is missing, as it is in the middle of a save.
Path linkTarget(Path path) {
    constexpr int mostLinks = 40;
    std::error_code error;
    for (int links = 0; links < mostLinks && fs::is_symlink(path, error); ++links)
        path = fs::weakly_canonical(path.parent_path() / fs::read_symlink(path, error), error);
    return path;
}

struct WatchedPath {
    Path target;  ///< With links resolved. Only that folder hears of a save through a link.
    FileStamp reported;
    FileStamp seen;
    std::chrono::steady_clock::time_point seenSince;
};

}  // namespace

class FileWatcher::State {
public:
    State(std::function<void()> wake, WatchTiming timing)
        : wake_{std::move(wake)}, timing_{timing}, thread_{[this] { run(); }} {}

    ~State() {
        stopping_ = true;
        events_.stop();
        thread_.join();
    }

    void watch(const std::set<Path>& paths) {
        const std::scoped_lock lock(mutex_);
        using Entry = decltype(watched_)::value_type;
        if (std::ranges::equal(paths, watched_, {}, {}, &Entry::first)) return;
        std::erase_if(watched_, [&](const Entry& entry) { return !paths.contains(entry.first); });
        for (const Path& path : paths) {
            if (watched_.contains(path)) continue;
            const FileStamp stamp = stampOf(path);
            watched_[path] = {path, stamp, stamp};
            if (stamp.touched + fileClockLag >= lastTaken_) changes_.insert(path);
        }
        listen();
        if (!changes_.empty()) wake_();
    }

    std::set<Path> takeChanges() {
        const std::scoped_lock lock(mutex_);
        lastTaken_ = WatchClock::now();
        return std::exchange(changes_, {});
    }

private:
    void run() {
        bool unsettled = false;
        while (!stopping_) {
            const milliseconds pause = unsettled ? timing_.settle / 4 : timing_.poll;
            unsettled = scan(awaitWrites(std::min(pause, timing_.poll)));
        }
    }

    /// The files that the next burst of events finishes writing.
    std::set<Path> awaitWrites(milliseconds timeout) {
        std::vector<FolderEvent> events = events_.wait(timeout);
        const auto deadline = std::chrono::steady_clock::now() + longestBurst;
        std::set<Path> written;
        while (!events.empty()) {
            for (const FolderEvent& event : events)
                if (event.written) written.insert(event.file);
            if (std::chrono::steady_clock::now() > deadline) break;
            events = events_.wait(quietSpell);
        }
        return written;
    }

    /// Returns whether some path differs but has not been reported yet.
    bool scan(const std::set<Path>& written) {
        const std::scoped_lock lock(mutex_);
        const auto now = std::chrono::steady_clock::now();
        bool moved = false;
        bool unsettled = false;
        bool found = false;
        for (auto& [path, state] : watched_) {
            if (const FileStamp stamp = stampOf(path); stamp != state.seen) {
                state.seen = stamp;
                state.seenSince = now;
                moved = true;
            }
            const bool saved =
                state.seen.size > 0 && (written.contains(path) || written.contains(state.target));
            const bool differs = state.seen != state.reported;
            if (saved || (differs && now - state.seenSince >= timing_.settle)) {
                state.reported = state.seen;
                changes_.insert(path);
                found = true;
            } else if (differs) {
                unsettled = true;
            }
        }
        if (found) wake_();
        if (moved) listen();  // A folder may have been replaced, or a link turned elsewhere.
        return unsettled;
    }

    void listen() {
        std::set<Path> folders;
        for (auto& [path, state] : watched_) {
            state.target = linkTarget(path);
            folders.insert(state.seen.folder ? path : path.parent_path());
            if (state.target != path) folders.insert(state.target.parent_path());
        }
        events_.listenTo(folders);
    }

    std::function<void()> wake_;
    WatchTiming timing_;
    FolderEvents events_;
    std::mutex mutex_;
    std::map<Path, WatchedPath> watched_;
    std::set<Path> changes_;
    WatchClock::time_point lastTaken_ = WatchClock::now();
    std::atomic<bool> stopping_ = false;
    std::thread thread_;  // Last, so that it starts when the rest is ready.
};

FileWatcher::FileWatcher(std::function<void()> wake, WatchTiming timing)
    : state_{std::make_unique<State>(std::move(wake), timing)} {}

FileWatcher::~FileWatcher() = default;

void FileWatcher::watch(const std::set<Path>& paths) { state_->watch(paths); }

std::set<Path> FileWatcher::takeChanges() { return state_->takeChanges(); }

}  // namespace dapple
