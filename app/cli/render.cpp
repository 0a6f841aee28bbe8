// dapple render [FILE] [options] -o OUT
#include "base/text.hpp"
#include "capture/capture_job.hpp"
#include "capture/output_name.hpp"
#include "capture/video.hpp"
#include "cli/commands.hpp"
#include "cli/probe.hpp"
#include "cli/scene_options.hpp"
#include "import/preload.hpp"
#include "platform/folders.hpp"
#include "platform/headless_context.hpp"
#include "platform/watchdog.hpp"
#include "scene/scene_file.hpp"

namespace dapple {
namespace {

struct RenderArguments {
    SceneOptions scene;
    CaptureRequest capture;
    ProbeArguments probing;
    std::optional<int> frames;
    Path sceneFile;
    std::optional<double> timeout;
};

Sweep sweepArgument(const std::string& text) {
    const Assignment assignment = parseAssignment(AssignmentKind::Set, text);
    const std::vector<std::string_view> fields = split(assignment.value, ':');
    if (fields.size() != 3 || !parseNumber(fields[0]) || !parseNumber(fields[1]))
        fail({}, "'{}' is not PARAM=FROM:TO:COUNT", text);
    return {assignment.name, *parseNumber(fields[0]), *parseNumber(fields[1]),
            wholeArgument(fields[2], 1, mostSweepSteps)};
}

void addOutputOptions(CommandLine& line, RenderArguments& arguments) {
    CaptureRequest& capture = arguments.capture;
    line.group("Output");
    line.option("-o,--output", "OUT", "A .png, numbered ones like f%04d.png, .mp4, .webm or .gif",
                [&](const std::string& text) { capture.output = text; });
    line.option("--frames", "N", "Frame i is at T + i/F (1; for a video, one loop)",
                [&](const std::string& text) {
                    arguments.frames = wholeArgument(text, 1, limits::frames);
                });
    line.option("--sweep", "PARAM=FROM:TO:COUNT", "A labelled sheet: across, and then down",
                [&](const std::string& text) { capture.sweeps.push_back(sweepArgument(text)); });
    line.option("--caption", "PARAM", "Print a value, or the time t, on each frame",
                [&](const std::string& text) { capture.captions.push_back(text); });
    line.flag("--embed-sources", capture.embedSources,
              "Put shaders, meshes and textures in the PNG");
    line.option("--save-scene", "OUT.dapple", "Write the scene that the options built",
                [&](const std::string& text) {
                    if (extensionOf(text) != ".dapple") fail({}, "'{}' must end in .dapple", text);
                    arguments.sceneFile = text;
                });
    line.option("--timeout", "S", "Give up after so many seconds", [&](const std::string& text) {
        arguments.timeout = numberArgument(text, 0.001, 1e6);
    });
}

/// Shows on a terminal only, and is gone when the job ends.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { show(""); }

    void update(const CaptureJob& job) {
        constexpr int width = 30;
        const std::string done(static_cast<std::size_t>(job.progress() * width), '#');
        show(fmt::format("[{:<{}}] {}", done, width, job.status()));
    }

private:
    void show(const std::string& text) const {
        if (terminal_) std::fputs(("\r\033[K" + text).c_str(), stderr);
    }

    bool terminal_ = errorsGoToTerminal();
};

CaptureRequest requestFor(const RenderArguments& arguments, const BuiltScene& built) {
    CaptureRequest request = arguments.capture;
    request.scene = built.scene;
    request.inputs = built.inputs;
    request.plan = arguments.scene.plan();
    Timeline& timeline = request.scene.timeline;
    const OutputFormat format = outputFormatOf(request.output);
    if (format == OutputFormat::Gif && !arguments.scene.framesPerSecond)
        timeline.framesPerSecond = std::min(timeline.framesPerSecond, gifFramesPerSecond);
    request.frames =
        arguments.frames.value_or(format == OutputFormat::Png ? 1 : framesOfLoop(timeline));
    return request;
}

/// Gives the warnings.
Problems runCapture(CaptureRequest request, Library& library) {
    const HeadlessContext context;
    CaptureJob job{std::move(request), library};
    ProgressBar bar;
    while (job.step(std::chrono::milliseconds{200})) bar.update(job);
    return job.warnings();
}

/// Finds out before any picture is written whether the scene can be saved too.
void checkSceneFile(const Path& file, const BuiltScene& built) {
    refuseOverwritingInput(file, built.inputs);
    const PendingFile trial{file};
}

}  // namespace

int renderCommand(const Arguments& arguments) {
    RenderArguments asked;
    CommandLine line{"dapple render", "Writes a picture, a sequence or a video, with no display."};
    addOutputOptions(line, asked);
    addSceneOptions(line, asked.scene);
    addProbeOptions(line, asked.probing);
    if (!line.parse(arguments)) return statusDone;
    const bool probes = asked.probing.probe || !asked.probing.pixels.empty();
    if (probes && (asked.frames || !asked.capture.sweeps.empty() || !asked.sceneFile.empty()))
        throw UsageError{
            "--probe looks at one frame; leave out --frames, --sweep and --save-scene"};
    if (!probes && asked.capture.output.empty() && asked.sceneFile.empty())
        throw UsageError{"say where to write, as in -o picture.png"};

    const Watchdog watchdog{asked.timeout};
    Library library{dataFolder()};
    BuiltScene built = buildScene(asked.scene, library);
    if (probes) {
        runProbe(asked.probing, built, asked.capture.output, library);
        return statusDone;
    }
    if (!asked.sceneFile.empty()) checkSceneFile(asked.sceneFile, built);
    // A scene that is only saved keeps what is missing, so that it can be mended later.
    Problems problems = asked.capture.output.empty()
                            ? preload(built.scene, library)
                            : runCapture(requestFor(asked, built), library);
    for (Problem& problem : problems) problem.severity = Severity::Warning;
    if (!asked.sceneFile.empty()) saveScene(built.scene, asked.sceneFile);
    merge(built.warnings, problems);
    printProblems(built.warnings);
    return statusDone;
}

}  // namespace dapple
