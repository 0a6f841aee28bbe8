// Encodes frames as a video, through ffmpeg.
#pragma once

#include "base/files.hpp"
#include "base/image.hpp"
#include "platform/process.hpp"

namespace dapple {

struct VideoDesc {
    Path file;  ///< Its extension chooses the format.
    glm::ivec2 size{0};
    double framesPerSecond = 60;
    int frames = 1;
    bool transparent = false;
};

/// A GIF counts time in hundredths of a second, and players slow down a step of only one.
constexpr double gifFramesPerSecond = 50;

/// What the format cannot keep of the video as it was asked for.
Problems videoWarnings(const VideoDesc& desc);

/// The file appears under its name only once `finish` has succeeded.
class VideoEncoder {
public:
    /// Fails if ffmpeg is missing or the file cannot be written.
    explicit VideoEncoder(const VideoDesc& desc);

    void add(const Image& frame);
    void finish();
    /// From any thread: makes `add` and `finish` fail at once.
    void cancel() const { ffmpeg_.kill(); }

private:
    [[noreturn]] void failWith(const ProcessResult& result) const;

    Path name_;
    PendingFile file_;
    Process ffmpeg_;
};

}  // namespace dapple
