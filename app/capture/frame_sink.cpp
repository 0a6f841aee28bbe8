#include "capture/frame_sink.hpp"

#include <algorithm>

#include "capture/output_name.hpp"

namespace dapple {
namespace {

/// As many as there are cores, while the frames in their hands fit in a modest memory.
std::size_t encodingThreads(const VideoDesc& desc) {
    if (outputFormatOf(desc.file) != OutputFormat::Png) return 1;
    constexpr double pixelsInFlight = 8 * 1920 * 1080;
    const auto most = std::min<double>({pixelsInFlight / desc.size.x / desc.size.y,
                                        static_cast<double>(std::thread::hardware_concurrency()),
                                        static_cast<double>(desc.frames)});
    return std::max<std::size_t>(static_cast<std::size_t>(most), 1);
}

}  // namespace

FrameSink::FrameSink(const VideoDesc& desc, SceneStamp stamp)
    : desc_{desc}, stamp_{std::move(stamp)}, queue_{encodingThreads(desc)} {
    if (outputFormatOf(desc.file) != OutputFormat::Png)
        video_.emplace(desc);
    else
        const PendingFile trial{frameFile(desc.file, 0)};
}

FrameSink::~FrameSink() {
    if (video_) video_->cancel();
}

bool FrameSink::hasRoom(std::chrono::milliseconds patience) {
    return queue_.drainTo(queue_.threads(), patience);
}

bool FrameSink::isDone(std::chrono::milliseconds patience) {
    return added_ == desc_.frames && queue_.drainTo(0, patience);
}

void FrameSink::add(Image frame, const Scene& scene) {
    const int index = added_++;
    if (!video_) {
        queue_.add([this, index, scene, image = std::move(frame)] {
            writeFile(frameFile(desc_.file, index), encodePng(image, stamp_.texts(scene)));
        });
        return;
    }
    queue_.add([this, image = std::move(frame)] { video_->add(image); });
    if (added_ == desc_.frames) queue_.add([this] { video_->finish(); });
}

}  // namespace dapple
