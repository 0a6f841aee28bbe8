// The system's notices of changes in folders.
#pragma once

#include <chrono>
#include <memory>
#include <set>

#include "base/problem.hpp"

namespace dapple {

struct FolderEvent {
    Path file;
    bool written = false;  ///< Its content has changed, and is whole.
};

/// One thread may wait while others call the rest.
class FolderEvents {
public:
    FolderEvents();
    ~FolderEvents();

    /// Replaces the folders. One that is missing, or beyond the system's quota, stays silent.
    void listenTo(const std::set<Path>& folders);
    /// Returns as soon as there are events, or empty after `timeout`.
    std::vector<FolderEvent> wait(std::chrono::milliseconds timeout);
    /// Ends this wait and every later one.
    void stop();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace dapple
