#include "ui/capturing/captures.hpp"

#include <algorithm>

#include "capture/canvas.hpp"
#include "capture/output_name.hpp"
#include "ui/lab.hpp"

namespace dapple {

CaptureRequest Captures::requestFor(const Lab& lab) {
    CaptureRequest request{
        .scene = lab.snapshot(), .plan = lab.preview.options.plan, .controls = lab.preview.input};
    request.scene.canvas.size = lab.preview.canvasSize;
    return request;
}

void Captures::start(Lab& lab, CaptureRequest request) {
    // A capture waits for every shader, so one that the window will not draw might never end.
    if (lab.preview.halted || lab.preview.rendered.refusedRunaway)
        fail({}, "the scene may hang, so it is not captured until the viewport draws it");
    const Kind kind = request.frames == 1 && request.sweeps.empty() ? Kind::Still : Kind::Series;
    // Playing would take half of the time that a series needs.
    if (kind == Kind::Series) lab.playback.playing = false;
    entries_.push_back({request.output, kind, drawingWork(std::move(request), lab.library)});
    advance(lab);
}

Path Captures::freeName(const Path& stem) const {
    for (int number = 1;; ++number) {
        Path file = fmt::format("{}-{:03}.png", stem.string(), number);
        std::error_code unreadable;
        if (!fs::exists(fs::symlink_status(file, unreadable)) &&
            std::ranges::count(entries_, file, &Entry::output) == 0)
            return file;
    }
}

void Captures::takeSnapshot(Lab& lab) {
    const Preview& preview = lab.preview;
    if (snapshotsWanted_ == 0 || preview.unfinished || preview.divisor > 1) return;
    --snapshotsWanted_;
    lab.wakeIn(0);
    CaptureRequest request = requestFor(lab);
    std::string name = lab.documentName();
    if (isNumbered(name + "-001.png"))
        std::erase(name, '%');  // Or the file would get another name.
    request.output = freeName(normalPath(lab.document.file().parent_path() / name));
    const bool onScreen = preview.rendered.picture && !preview.halted &&
                          stillInput(request.scene, lab.library, preview.input) == preview.input;
    if (!onScreen) return start(lab, std::move(request));
    entries_.push_back(
        {request.output, Kind::Snapshot,
         savingWork(readPicture(preview.rendered), request.scene, request.output, lab.library)});
    advance(lab);
}

void Captures::Entry::begin(Lab& lab) {
    if (running) return;
    running = std::make_unique<BackgroundCapture>(std::move(work),
                                                  [&window = lab.window] { window.wake(); });
}

void Captures::Entry::finish(Lab& lab) {
    begin(lab);
    const Problems problems = running->finish();
    if (cancelled) return;
    lab.notices.report(problems);
    if (!hasErrors(problems)) lab.notices.tell("Saved " + output.string());
}

void Captures::advance(Lab& lab) {
    entries_.remove_if([&](Entry& entry) {
        const bool ended = entry.running && entry.running->ended();
        if (ended) entry.finish(lab);
        return ended || (entry.cancelled && !entry.running);
    });
    for (const Kind kind : {Kind::Snapshot, Kind::Still, Kind::Series})
        if (const auto first = std::ranges::find(entries_, kind, &Entry::kind);
            first != entries_.end())
            first->begin(lab);
    if (progress()) lab.wakeIn(0.2);
}

std::optional<CaptureProgress> Captures::progress() const {
    const auto found = std::ranges::find_if(entries_, &Entry::drawing);
    if (found == entries_.end()) return std::nullopt;
    return found->running ? found->running->progress() : CaptureProgress{};
}

void Captures::cancel(Lab& lab) {
    const auto found = std::ranges::find_if(entries_, &Entry::drawing);
    if (found == entries_.end()) return;
    found->cancelled = true;
    if (found->running) found->running->cancel();
    lab.notices.tell("The capture was cancelled");
}

void Captures::finishSnapshots(Lab& lab) {
    entries_.remove_if([&](Entry& entry) {
        if (entry.kind == Kind::Snapshot) entry.finish(lab);
        return entry.kind == Kind::Snapshot;
    });
}

}  // namespace dapple
