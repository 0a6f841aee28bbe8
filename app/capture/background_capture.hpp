// A capture on a thread of its own, so that the window never waits for drawing or for encoding.
#pragma once

#include <atomic>
#include <mutex>
#include <thread>

#include "capture/capture_job.hpp"

namespace dapple {

struct CaptureProgress {
    double share = 0;
    std::string status = "starting";
};

/// Hears of progress, and answers whether to go on.
using CaptureListener = std::function<bool(CaptureProgress)>;
/// Writes files and gives its warnings. It shares nothing with the thread that made it.
using CaptureWork = std::function<Problems(const CaptureListener&)>;

/// Draws with a library and an OpenGL context of its own, just as the command line does. Unsaved
/// text in `library` counts as it is now.
CaptureWork drawingWork(CaptureRequest request, const Library& library);
/// Saves a picture that has been drawn already, as a PNG that remembers `scene`.
CaptureWork savingWork(Image picture, const Scene& scene, const Path& png, const Library& library);

class BackgroundCapture {
public:
    /// `onEnd` is called on the capture's thread.
    BackgroundCapture(CaptureWork work, std::function<void()> onEnd);
    BackgroundCapture(const BackgroundCapture&) = delete;
    BackgroundCapture& operator=(const BackgroundCapture&) = delete;
    /// Cancels, and waits for the picture that is being drawn.
    ~BackgroundCapture();

    /// Does not wait.
    void cancel() { cancelled_ = true; }
    CaptureProgress progress() const;
    bool ended() const { return ended_; }
    /// Waits for the end, and gives the warnings and errors. Call it once.
    Problems finish();

private:
    void run();

    CaptureWork work_;  ///< Kept here, because only the main thread may destroy its context.
    mutable std::mutex mutex_;
    CaptureProgress progress_;
    Problems problems_;
    std::atomic<bool> cancelled_ = false;
    std::atomic<bool> ended_ = false;
    std::thread thread_;
};

}  // namespace dapple
