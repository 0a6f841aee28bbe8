#include "ui/captures.hpp"

#include <algorithm>

#include "capture/canvas.hpp"
#include "ui/lab.hpp"

namespace dapple {

CaptureRequest Captures::requestFor(const Lab& lab) {
    CaptureRequest request{
        .scene = lab.snapshot(), .plan = lab.preview.options.plan, .controls = lab.preview.input};
    request.scene.canvas.size = lab.preview.canvasSize;
    return request;
}

void Captures::start(Lab& lab, CaptureRequest request) {
    // A capture waits for every shader, so one that the window will not draw would lock it up.
    if (lab.preview.halted || (lab.preview.rendered.refusedRunaway && !request.drawn))
        fail({}, "the scene may hang, so it is not captured until the viewport draws it");
    Running running{request.output, request.frames == 1 && request.sweeps.empty()};
    running.job = std::make_unique<CaptureJob>(std::move(request), lab.library);
    running_.push_back(std::move(running));
    lab.wakeIn(0);
}

Path Captures::freeName(const Path& stem) const {
    for (int number = 1;; ++number) {
        Path file = fmt::format("{}-{:03}.png", stem.string(), number);
        std::error_code unreadable;
        if (!fs::exists(fs::symlink_status(file, unreadable)) &&
            std::ranges::count(running_, file, &Running::output) == 0)
            return file;
    }
}

void Captures::takeSnapshot(Lab& lab) {
    const Preview& preview = lab.preview;
    if (snapshotsWanted_ == 0 || preview.unfinished || preview.divisor > 1) return;
    --snapshotsWanted_;
    lab.wakeIn(0);
    CaptureRequest request = requestFor(lab);
    request.output = freeName(normalPath(lab.document.file().parent_path() / lab.documentName()));
    if (preview.rendered.picture &&
        stillInput(request.scene, lab.library, preview.input) == preview.input)
        request.drawn = preview.rendered;
    start(lab, std::move(request));
}

bool Captures::step(Lab& lab, Running& running, std::chrono::milliseconds patience) {
    bool more = false;
    const bool well = lab.notices.guard([&] { more = running.job->step(patience); });
    if (well && !more) {
        lab.notices.report(running.job->warnings());
        lab.notices.tell("Saved " + running.output.string());
    }
    return more;
}

void Captures::advance(Lab& lab) {
    using namespace std::chrono_literals;
    if (running_.empty()) return;
    lab.wakeIn(0.02);
    // A still never waits for its encoder. A long capture gets most of each frame's time.
    const auto until = std::chrono::steady_clock::now() + 60ms;
    running_.remove_if([&](Running& running) {
        while (step(lab, running, running.still ? 0ms : 10ms)) {
            const bool encoding = running.still && running.job->progress() == 1;
            if (encoding || std::chrono::steady_clock::now() > until) return false;
        }
        return true;
    });
}

void Captures::cancel(Lab& lab) {
    if (running_.remove_if([](const Running& running) { return !running.still; }) > 0)
        lab.notices.tell("The capture was cancelled");
}

const CaptureJob* Captures::longJob() const {
    const auto found = std::ranges::find(running_, false, &Running::still);
    return found == running_.end() ? nullptr : found->job.get();
}

void Captures::finishStills(Lab& lab) {
    running_.remove_if([&](Running& running) {
        while (running.still && step(lab, running, std::chrono::seconds{1})) {
        }
        return running.still;
    });
}

}  // namespace dapple
