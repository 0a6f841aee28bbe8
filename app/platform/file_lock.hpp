// A lock between processes, which the system releases however its holder ends.
#pragma once

#include "base/problem.hpp"

namespace dapple {

class FileLock {
public:
    /// Creates `file` if need be, and does not wait. Fails if the file cannot be opened.
    explicit FileLock(const Path& file);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

    /// False if someone else had it.
    bool held() const { return held_; }

private:
    int descriptor_ = -1;
    bool held_ = false;
};

}  // namespace dapple
