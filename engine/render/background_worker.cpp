#include "render/background_worker.hpp"

#include <algorithm>

#include "base/problem.hpp"

namespace dapple {

BackgroundWorker::BackgroundWorker(Interactive window)
    : window_{std::move(window)}, thread_{[this] { work(); }} {}

BackgroundWorker::~BackgroundWorker() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

void BackgroundWorker::want(Hash key, Job job) {
    const std::scoped_lock lock(mutex_);
    if (started_.contains(key) || std::ranges::count(queue_, key, &std::pair<Hash, Job>::first) > 0)
        return;
    queue_.emplace_back(key, std::move(job));
    changed_.notify_one();
}

void BackgroundWorker::deliver() {
    std::vector<Delivery> deliveries;
    {
        const std::scoped_lock lock(mutex_);
        queue_.clear();
        for (const auto& [key, delivery] : started_)
            if (delivery) deliveries.push_back(delivery);
        std::erase_if(started_, [](const auto& entry) { return static_cast<bool>(entry.second); });
    }
    for (const Delivery& delivery : deliveries) delivery();
}

void BackgroundWorker::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return stopping_ || !queue_.empty(); });
        if (stopping_) return;
        auto [key, job] = std::move(queue_.front());
        queue_.pop_front();
        started_[key] = {};
        lock.unlock();
        // The context is taken a job at a time, since a window's renderers share one.
        Result<Delivery> result;
        window_.withSharedContext([&result, &run = job] { result = attempt(run); });
        // The job stays alive until its delivery, and with it the shaders that its key stands for.
        Delivery delivery = [made = std::move(result), kept = job] { made.orThrow()(); };
        lock.lock();
        started_[key] = std::move(delivery);
        window_.wake();
    }
}

}  // namespace dapple
