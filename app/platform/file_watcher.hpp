// Tells when files have been saved, however the saving program goes about it.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <set>

#include "base/problem.hpp"

namespace dapple {

struct WatchTiming {
    /// Between looks at the files, for changes that the system gives no notice of.
    std::chrono::milliseconds poll{500};
    /// How long a file must stay missing, empty or unfinished before that counts as a change.
    std::chrono::milliseconds settle{250};
};

/// Follows paths, not inodes: it listens to the files' folders, so a file may be replaced, deleted
/// and made again, or not exist yet.
class FileWatcher {
public:
    /// `wake` is called from another thread when there are changes to take.
    explicit FileWatcher(std::function<void()> wake, WatchTiming timing = {});
    ~FileWatcher();

    /// Replaces the watched files and folders, whose paths are absolute. A folder changes when a
    /// file in it comes or goes. A new path that was saved since the last `takeChanges` counts as
    /// changed, because the caller may have read it before that save.
    void watch(const std::set<Path>& paths);
    /// The paths that have changed since the last call.
    std::set<Path> takeChanges();

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace dapple
