#include "capture/capture_job.hpp"

#include <cmath>
#include <utility>

#include "assets/pixels.hpp"
#include "capture/canvas.hpp"
#include "capture/captions.hpp"
#include "capture/frame_sink.hpp"
#include "capture/lettering.hpp"
#include "capture/output_name.hpp"
#include "gl/driver.hpp"
#include "import/preload.hpp"
#include "plan/frame.hpp"

namespace dapple {
namespace {

using CaptureClock = std::chrono::steady_clock;

/// A sheet of full canvases would be far too large for a page.
constexpr glm::ivec2 usualSheetCell{400, 400};

void checkOutputs(const CaptureRequest& request, const Library& library) {
    const bool png = outputFormatOf(request.output) == OutputFormat::Png;
    if (request.frames < 1 || request.frames > limits::frames)
        fail({}, "a capture has from 1 to {} frames, not {}", limits::frames, request.frames);
    if (png && request.frames > 1 && !isNumbered(request.output))
        fail({request.output}, "{} frames need a number in the name, as in frame%04d.png",
             request.frames);
    if (!png && request.embedSources) fail({request.output}, "only a PNG can hold sources");
    std::set<Path> inputs = library.dependencies();
    inputs.insert(request.inputs.begin(), request.inputs.end());
    for (const Path& older : existingFrames(request.output, request.frames))
        refuseOverwritingInput(older, inputs);
}

/// The request with its size fixed, once its files have been read and its output is in order.
CaptureRequest settled(CaptureRequest request, Library& library) {
    Scene& scene = request.scene;
    const Problems problems = preload(scene, library);
    if (hasErrors(problems)) throw Failure(problems);
    scene.canvas.size =
        canvasSize(scene, library, request.sweeps.empty() ? usualCanvas : usualSheetCell);
    const glm::ivec2 size = stillInput(scene, library).size;
    if (const int limit = gl::currentDriver().maxSide; std::max(size.x, size.y) > limit)
        fail({}, "{}x{} is beyond this driver's limit of {} pixels a side", size.x, size.y, limit);
    checkOutputs(request, library);
    return request;
}

VideoDesc outputDesc(const CaptureRequest& request, glm::ivec2 size) {
    checkPictureSize(request.output, size.x, size.y);
    return {request.output, size, request.scene.timeline.framesPerSecond, request.frames,
            hasTransparentBackground(request.scene)};
}

}  // namespace

int framesOfLoop(const Timeline& timeline) {
    // The allowance keeps 0.1 s at 30 a second from making a fourth frame.
    const double frames = std::ceil(timeline.duration * timeline.framesPerSecond - 1e-6);
    return static_cast<int>(std::clamp(frames, 1.0, limits::frames + 1.0));
}

struct CaptureJob::State {
    State(CaptureRequest asked, Library& library)
        : request{settled(std::move(asked), library)},
          input{stillInput(request.scene, library, request.controls)},
          sheet{request.scene, request.sweeps, input.size, library},
          captions{findCaptions(request.scene, request.captions, library)},
          desc{outputDesc(request, sheet.size())},
          warnings{videoWarnings(desc)},
          sink{desc, SceneStamp{request.scene, request.output, library, request.embedSources}},
          renderer{library, library.assets()},
          feedback{hasFeedback(evaluate(request.scene, library, input))} {}

    /// Pictures count through the cells of each frame in turn.
    std::int64_t pictures() const { return std::int64_t{request.frames} * sheet.cells(); }
    int cellOf(std::int64_t picture) const { return static_cast<int>(picture % sheet.cells()); }
    int frameOf(std::int64_t picture) const { return static_cast<int>(picture / sheet.cells()); }

    Scene frameScene(std::int64_t picture) const {
        Scene scene = request.scene;
        scene.timeline.time = timeOf(picture);
        return scene;
    }

    double timeOf(std::int64_t picture) const {
        return request.scene.timeline.time +
               frameOf(picture) / request.scene.timeline.framesPerSecond;
    }

    /// Nothing while feedback is still on its way to the picture's time.
    std::optional<Rendered> draw(std::int64_t picture) {
        // The scene keeps its first time: with any change, feedback would start again from 0.
        const Scene scene = sheet.sceneOfCell(request.scene, cellOf(picture));
        input.time = timeOf(picture);
        const int wanted = frameIndexAt(scene.timeline, input.time);
        const bool early = feedback && replayedFrames < wanted && wanted <= limits::frames;
        if (early) input.time = replayedFrames++ / scene.timeline.framesPerSecond;
        Rendered rendered = renderer.render(scene, input, {.plan = request.plan, .unseen = early});
        if (hasErrors(rendered.problems)) throw Failure(rendered.problems);
        merge(warnings, rendered.problems);
        if (early) {
            gl::finish();
            return std::nullopt;
        }
        replayedFrames = sheet.cells() > 1 ? 0 : std::min(wanted, limits::frames) + 1;
        return rendered;
    }

    void deliver(Image image) {
        const std::int64_t picture = delivered++;
        const int cell = cellOf(picture);
        const Scene scene = frameScene(picture);
        drawCaption(image, captionLines(captions, sheet.sceneOfCell(scene, cell)));
        sheet.place(frame, std::move(image), cell);
        if (cell + 1 == sheet.cells()) sink.add(std::move(frame), scene);
        if (picture == 0) firstDelivery = CaptureClock::now();
    }

    CaptureRequest request;
    FrameInput input;
    Sheet sheet;
    std::vector<Caption> captions;
    VideoDesc desc;
    Problems warnings;
    FrameSink sink;
    Renderer renderer;
    bool feedback;
    int replayedFrames = 0;

    std::int64_t delivered = 0;
    /// It is read back after the next picture has been asked for, so that the two overlap.
    std::optional<Rendered> unread;
    Image frame;  ///< The sheet that is being filled.
    /// The first picture pays for compiling, so the time left is judged from the others.
    CaptureClock::time_point firstDelivery;
};

CaptureJob::CaptureJob(CaptureRequest request, Library& library)
    : state_{std::make_unique<State>(std::move(request), library)} {}

CaptureJob::~CaptureJob() = default;

bool CaptureJob::step(std::chrono::milliseconds patience) {
    State& state = *state_;
    if (state.delivered == state.pictures()) return !state.sink.isDone(patience);
    if (!state.sink.hasRoom(patience)) return true;
    const std::int64_t next = state.delivered + (state.unread ? 1 : 0);
    std::optional<Rendered> drawn = next < state.pictures() ? state.draw(next) : std::nullopt;
    gl::flush();
    if (state.unread) state.deliver(readPicture(*state.unread));
    state.unread = std::move(drawn);
    return true;
}

double CaptureJob::progress() const {
    return static_cast<double>(state_->delivered) / static_cast<double>(state_->pictures());
}

std::string CaptureJob::status() const {
    const std::int64_t done = state_->delivered;
    const std::int64_t left = state_->pictures() - done;
    if (left == 0) return "writing";
    if (state_->pictures() == 1) return "drawing";
    std::string text = fmt::format("{} {} of {}", state_->sheet.cells() > 1 ? "picture" : "frame",
                                   done + 1, done + left);
    if (done < 2) return text;
    const auto each = (CaptureClock::now() - state_->firstDelivery) / (done - 1);
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(each * left).count();
    return fmt::format("{}, {}:{:02} left", text, seconds / 60, seconds % 60);
}

const Problems& CaptureJob::warnings() const { return state_->warnings; }

}  // namespace dapple
