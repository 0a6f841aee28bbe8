// A thread with an OpenGL context of its own, for work that the window must not wait for.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "base/hash.hpp"
#include "render/interactive.hpp"

namespace dapple {

class BackgroundWorker {
public:
    /// Hands a job's result over. It runs on the thread that calls deliver().
    using Delivery = std::function<void()>;
    using Job = std::function<Delivery()>;

    explicit BackgroundWorker(Interactive window);
    ~BackgroundWorker();

    /// Queues `job`, unless the one with this key is queued, running or waiting to be delivered.
    void want(Hash key, Job job);
    /// Runs the deliveries of finished jobs, and drops the jobs that have not started: those
    /// that are still wanted are asked for again, so a slider leaves no backlog.
    void deliver();

private:
    void work();

    Interactive window_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::pair<Hash, Job>> queue_;
    std::map<Hash, Delivery> started_;  ///< A delivery is empty while its job runs.
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace dapple
