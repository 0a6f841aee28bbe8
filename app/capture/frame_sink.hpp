// Where finished frames go. Encoding and writing happen on other threads.
#pragma once

#include "capture/video.hpp"
#include "capture/work_queue.hpp"
#include "import/png_scene.hpp"

namespace dapple {

/// PNG files or one video. Destroying it cancels what is not yet written.
class FrameSink {
public:
    /// Fails at once if `desc.file` cannot be written, or needs an ffmpeg that is missing.
    FrameSink(const VideoDesc& desc, SceneStamp stamp);
    FrameSink(const FrameSink&) = delete;
    FrameSink& operator=(const FrameSink&) = delete;
    ~FrameSink();

    /// These two wait for up to `patience`, and fail if an earlier frame could not be written.
    bool hasRoom(std::chrono::milliseconds patience);
    bool isDone(std::chrono::milliseconds patience);

    /// Takes the next frame, and the scene that its PNG is to remember.
    void add(Image frame, const Scene& scene);

private:
    VideoDesc desc_;
    SceneStamp stamp_;
    std::optional<VideoEncoder> video_;
    int added_ = 0;
    WorkQueue queue_;  ///< Last, so that its threads end before what they use.
};

}  // namespace dapple
