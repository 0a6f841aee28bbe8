#include "capture/background_capture.hpp"

#include "import/png_scene.hpp"
#include "platform/offscreen_context.hpp"

namespace dapple {

// A context that shared the window's objects would not do: Mesa's software renderer draws for all
// of those in one queue, where the window would wait behind a large picture.
CaptureWork drawingWork(CaptureRequest request, const Library& library) {
    request.inputs.merge(library.dependencies());
    return [request = std::move(request), dataFolder = library.dataFolder(),
            context = std::make_shared<OffscreenContext>(),
            unsaved = library.overlay()](const CaptureListener& goesOn) {
        Library own{dataFolder};
        own.addOverlay(unsaved);
        Problems warnings;
        context->use([&] {
            CaptureJob job{request, own};
            constexpr std::chrono::milliseconds slice{50};
            while (goesOn({job.progress(), job.status()}) && job.step(slice)) {
            }
            warnings = job.warnings();
        });
        return warnings;
    };
}

CaptureWork savingWork(Image picture, const Scene& scene, const Path& png, const Library& library) {
    return [picture = std::move(picture), png,
            texts = SceneStamp{scene, png, library, false}.texts(scene)](const CaptureListener&) {
        writeFile(png, encodePng(picture, texts));
        return Problems{};
    };
}

BackgroundCapture::BackgroundCapture(CaptureWork work, std::function<void()> onEnd)
    : work_{std::move(work)}, thread_{[this, onEnd = std::move(onEnd)] {
          run();
          ended_ = true;
          onEnd();
      }} {}

BackgroundCapture::~BackgroundCapture() {
    cancel();
    if (thread_.joinable()) thread_.join();
}

CaptureProgress BackgroundCapture::progress() const {
    const std::scoped_lock lock(mutex_);
    return progress_;
}

Problems BackgroundCapture::finish() {
    thread_.join();
    return problems_;
}

void BackgroundCapture::run() {
    const CaptureListener listener = [this](CaptureProgress progress) {
        const std::scoped_lock lock(mutex_);
        progress_ = std::move(progress);
        return !cancelled_;
    };
    try {
        problems_ = work_(listener);
    } catch (const Failure& failure) {
        problems_ = failure.problems();
    } catch (const std::bad_alloc&) {
        problems_ = {{{}, "there is not enough memory for the capture; try a smaller size"}};
    } catch (const std::exception& error) {
        problems_ = {{{}, error.what()}};
    }
}

}  // namespace dapple
