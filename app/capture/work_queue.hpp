// Runs tasks on other threads, and brings their failures back.
#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace dapple {

class WorkQueue {
public:
    /// With one thread, tasks run in order.
    explicit WorkQueue(std::size_t threads);
    WorkQueue(const WorkQueue&) = delete;
    WorkQueue& operator=(const WorkQueue&) = delete;
    /// Drops the tasks that have not begun, and waits for the others.
    ~WorkQueue();

    void add(std::function<void()> task);
    /// Whether at most `most` tasks are unfinished, waiting up to `patience` for that. Throws what
    /// a task has thrown; no task begins after that.
    bool drainTo(std::size_t most, std::chrono::milliseconds patience);
    std::size_t threads() const { return threads_.size(); }

private:
    void work();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::function<void()>> waiting_;
    std::size_t unfinished_ = 0;
    std::exception_ptr failure_;
    bool closing_ = false;
    std::vector<std::thread> threads_;
};

}  // namespace dapple
