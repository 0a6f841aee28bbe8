// dapple bench [FILE] [options] [--json]
#include <algorithm>
#include <cmath>
#include <numeric>

#include "capture/canvas.hpp"
#include "cli/commands.hpp"
#include "cli/report.hpp"
#include "cli/scene_options.hpp"
#include "gl/driver.hpp"
#include "platform/folders.hpp"
#include "platform/headless_context.hpp"
#include "render/renderer.hpp"
#include "render/trial.hpp"

namespace dapple {
namespace {

constexpr int warmUpFrames = 3;
constexpr int mostFramesByPass = 15;

struct Timings {
    glm::ivec2 size{0};
    std::vector<double> frames;      ///< In milliseconds.
    std::vector<PassReport> passes;  ///< With their median times.
    std::size_t bufferBytes = 0;
};

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

double meanOf(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

Timings timeScene(const Scene& scene, Library& library, const PlanOptions& plan, int frameCount) {
    Renderer renderer{library, library.assets()};
    FrameInput input = stillInput(scene, library);
    const auto nextFrame = [&](bool timePasses) {
        const Rendered rendered = renderer.render(scene, input, {plan, false, timePasses});
        if (hasErrors(rendered.problems)) throw Failure(rendered.problems);
        input.time += 1 / scene.timeline.framesPerSecond;
        return rendered.passes;
    };
    Timings timings{input.size};
    for (int i = 0; i < warmUpFrames; ++i) nextFrame(false);
    for (int i = 0; i < frameCount; ++i)
        timings.frames.push_back(1000 * secondsFor([&] { nextFrame(false); }));

    // Waiting after each pass costs time itself, so passes are timed in frames of their own.
    std::map<std::size_t, std::vector<double>> times;
    for (int i = 0; i < std::min(frameCount, mostFramesByPass); ++i) {
        timings.passes = nextFrame(true);
        for (std::size_t pass = 0; pass < timings.passes.size(); ++pass)
            times[pass].push_back(timings.passes[pass].milliseconds);
    }
    for (std::size_t pass = 0; pass < timings.passes.size(); ++pass)
        timings.passes[pass].milliseconds = medianOf(times[pass]);
    timings.bufferBytes = renderer.bufferBytes();
    return timings;
}

Json timeJson(double milliseconds) {
    return Json::ofNumber(std::round(milliseconds * 1000) / 1000);
}

Json sizeJson(glm::ivec2 size) {
    return Json::array({Json::ofNumber(size.x), Json::ofNumber(size.y)});
}

std::string timingsAsJson(const Timings& timings) {
    Json passes = Json::array();
    for (const PassReport& pass : timings.passes) {
        Json& entry = passes.parts.emplace_back(Json::object());
        entry.add("name", reportText(pass.name));
        entry.add("kind", reportText(pass.kind));
        entry.add("size", sizeJson(pass.size));
        entry.add("ms", timeJson(pass.milliseconds));
    }
    Json json = Json::object();
    json.add("ms_per_frame", timeJson(meanOf(timings.frames)));
    json.add("median_ms", timeJson(medianOf(timings.frames)));
    json.add("frames", Json::ofNumber(static_cast<int>(timings.frames.size())));
    json.add("size", sizeJson(timings.size));
    json.add("renderer", reportText(gl::currentDriver().renderer));
    json.add("buffer_bytes", Json::ofNumber(static_cast<double>(timings.bufferBytes)));
    json.add("passes", passes);
    return printJson(json);
}

std::string timingsAsText(const Timings& timings) {
    std::string text =
        fmt::format("{:.2f} ms a frame (median {:.2f}) at {}x{} on {}, with {} MiB of buffers\n",
                    meanOf(timings.frames), medianOf(timings.frames), timings.size.x,
                    timings.size.y, gl::currentDriver().renderer, timings.bufferBytes >> 20);
    for (const PassReport& pass : timings.passes)
        text += fmt::format("{:8.2f} ms  {:<8} {:>11}  {}\n", pass.milliseconds, pass.kind,
                            fmt::format("{}x{}", pass.size.x, pass.size.y), pass.name);
    return text;
}

}  // namespace

int benchCommand(const Arguments& arguments) {
    SceneOptions options;
    int frames = 60;
    bool json = false;
    CommandLine line{"dapple bench",
                     "Times a scene, running every pass of every frame to its end."};
    line.option("--frames", "N", "How many frames to time (60)",
                [&](const std::string& text) { frames = wholeArgument(text, 1, limits::frames); });
    line.flag("--json", json, "Print the times as JSON");
    addSceneOptions(line, options);
    if (!line.parse(arguments)) return statusDone;

    Library library{dataFolder()};
    const BuiltScene built = buildScene(options, library);
    const HeadlessContext context;
    const Timings timings = timeScene(built.scene, library, options.plan(), frames);
    printProblems(built.warnings);
    fmt::print("{}", json ? timingsAsJson(timings) : timingsAsText(timings));
    return statusDone;
}

}  // namespace dapple
