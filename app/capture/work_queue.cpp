#include "capture/work_queue.hpp"

#include <utility>

namespace dapple {

WorkQueue::WorkQueue(std::size_t threads) {
    while (threads_.size() < threads) threads_.emplace_back([this] { work(); });
}

WorkQueue::~WorkQueue() {
    {
        const std::lock_guard lock{mutex_};
        closing_ = true;
    }
    changed_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

void WorkQueue::add(std::function<void()> task) {
    const std::lock_guard lock{mutex_};
    waiting_.push_back(std::move(task));
    ++unfinished_;
    changed_.notify_all();
}

bool WorkQueue::drainTo(std::size_t most, std::chrono::milliseconds patience) {
    std::unique_lock lock{mutex_};
    changed_.wait_for(lock, patience, [&] { return failure_ || unfinished_ <= most; });
    if (failure_) std::rethrow_exception(failure_);
    return unfinished_ <= most;
}

void WorkQueue::work() {
    std::unique_lock lock{mutex_};
    while (true) {
        changed_.wait(lock, [this] { return closing_ || !waiting_.empty(); });
        if (closing_ || failure_) return;
        std::function<void()> task = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        std::exception_ptr thrown;
        try {
            std::exchange(task, nullptr)();
        } catch (...) {
            thrown = std::current_exception();
        }
        lock.lock();
        if (!failure_) failure_ = thrown;
        --unfinished_;
        changed_.notify_all();
    }
}

}  // namespace dapple
