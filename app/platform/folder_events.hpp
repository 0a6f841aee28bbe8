// The system's notices of changes in folders: inotify on Linux, and none elsewhere.
#pragma once

#include <array>
#include <chrono>
#include <map>
#include <mutex>
#include <set>

#include "base/problem.hpp"

namespace dapple {

struct FolderEvent {
    Path file;
    bool written = false;  ///< Closed after writing, or moved into place: its content is whole.
};

/// One thread may wait while others call the rest.
class FolderEvents {
public:
    FolderEvents();
    FolderEvents(const FolderEvents&) = delete;
    FolderEvents& operator=(const FolderEvents&) = delete;
    ~FolderEvents();

    /// Replaces the folders. One that is missing, or beyond the system's quota, stays silent.
    void listenTo(const std::set<Path>& folders);
    /// Returns as soon as there are events, or empty after `timeout` or once stopped.
    std::vector<FolderEvent> wait(std::chrono::milliseconds timeout);
    void stop();

private:
    std::vector<FolderEvent> readEvents();

    int notices_ = -1;
    std::array<int, 2> stopPipe_{-1, -1};
    std::mutex mutex_;
    std::map<int, std::vector<Path>> folders_;  ///< By watch. Links give a folder several names.
};

}  // namespace dapple
