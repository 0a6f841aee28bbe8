#include "render/renderer.hpp"

#include <chrono>

#include "gl/driver.hpp"
#include "render/frame_renderer.hpp"
#include "render/used_parameters.hpp"

namespace dapple {
namespace {

// How long an interactive renderer replays feedback before it lets the window draw.
constexpr std::chrono::milliseconds replaySlice{40};

/// What the persistent buffers hold, and how they came to.
struct History {
    int frame = -1;
    PastPictures before;  ///< So that `frame` can be drawn again with other values.
    PastPictures after;
    Hash setting = 0;
    std::optional<Scene> scene;
};

/// A change in this starts the feedback again. A window's feedback lives through changes of size
/// and value, as a simulation that is being steered should.
Hash settingOf(const Frame& frame, const RenderOptions& options, bool interactive) {
    Hasher hasher;
    hasher.add(interactive ? glm::ivec2{0} : frame.size, frame.hdr, options.plan.rawFloats,
               options.plan.effectCount.value_or(limits::effects), options.plan.channel);
    const auto add = [&](const ShaderUse& use) {
        if (!use.shader->buffers.empty())
            hasher.add(use.owner, reinterpret_cast<std::uintptr_t>(use.shader.get()));
    };
    for (const ShaderUse& material : frame.materials) add(material);
    for (const FrameEffect& effect : frame.effects) add(effect.use);
    return hasher.hash();
}

}  // namespace

struct Renderer::State {
    FrameRenderer frames;
    History history;
    Rendered last;

    /// What there is to show while a frame's programs compile.
    Rendered standIn(const Frame& frame) {
        if (!last.picture)
            last.picture = frames.executor().filled({frame.size}, frame.views.back().background);
        last.problems = frame.problems;
        last.changed = false;
        last.progress = 0;
        return last;
    }

    void restartIfStale(const Frame& frame, const Scene& scene, int wanted,
                        const RenderOptions& options) {
        const Hash setting = settingOf(frame, options, frames.interactive());
        const bool edited = !frames.interactive() && history.scene != scene;
        if (setting != history.setting || wanted < history.frame || edited)
            history = {.setting = setting, .scene = scene};
    }

    /// Feedback advances in whole frames from time 0, so that a seek and playback agree.
    Rendered replay(Frame frame, const Scene& scene, FrameInput input,
                    const RenderOptions& options) {
        const int wanted = frameIndexAt(scene.timeline, input.time);
        if (wanted > limits::frames)
            fail({}, "feedback would need {} frames replayed, and the limit is {}", wanted,
                 limits::frames);
        restartIfStale(frame, scene, wanted, options);
        const auto deadline = std::chrono::steady_clock::now() + replaySlice;
        while (true) {
            const int index = std::min(history.frame + 1, wanted);
            const PastPictures past = index == history.frame ? history.before : history.after;
            PastPictures present = past;
            input.time = index / scene.timeline.framesPerSecond;
            frame = frames.evaluateAt(scene, input);
            const bool late = frames.interactive() && std::chrono::steady_clock::now() > deadline;
            RenderOptions step = options;
            step.unseen |= index < wanted && !late;
            std::optional<Rendered> rendered = frames.render(frame, scene, input, step, present);
            if (!rendered) return standIn(frame);
            history.frame = index;
            history.before = past;
            history.after = std::move(present);
            rendered->usesTime = rendered->hasFeedback = true;
            if (index == wanted) return *rendered;
            gl::finish();  // Or the driver would queue frames without end.
            rendered->progress = static_cast<float>(index) / static_cast<float>(wanted);
            if (late) return *rendered;
            input.keyboard.pressed.reset();
            input.mouse.w = -std::abs(input.mouse.w);
        }
    }

    Rendered render(const Scene& scene, const FrameInput& input, const RenderOptions& options) {
        Frame frame = frames.evaluateAt(scene, input);
        if (hasFeedback(frame)) return replay(std::move(frame), scene, input, options);
        history = {};
        const std::optional<Rendered> rendered =
            frames.render(frame, scene, input, options, history.after);
        return rendered ? *rendered : standIn(frame);
    }
};

Renderer::Renderer(ShaderSource& shaders, AssetCache& assets,
                   std::optional<Interactive> interactive)
    : state_{new State{{shaders, assets, std::move(interactive)}}} {}

Renderer::~Renderer() = default;

Rendered Renderer::render(const Scene& scene, const FrameInput& input,
                          const RenderOptions& options) {
    state_->frames.shaders().retryConstants();
    Rendered rendered = state_->render(scene, input, options);
    rendered.refusedRunaway = state_->frames.shaders().takeRefusal();
    rendered.changed |= state_->last.picture && rendered.picture != state_->last.picture;
    if (state_->frames.interactive()) state_->last = rendered;
    return rendered;
}

Problems Renderer::checkSurface(const ShaderPtr& shader) { return checkShader(shader, true); }
Problems Renderer::checkEffect(const ShaderPtr& shader) { return checkShader(shader, false); }

void Renderer::allowRunaways() { state_->frames.shaders().allowRunaways(); }

std::set<std::string> Renderer::unusedParameters(const ShaderPtr& shader) const {
    return droppedParameters(shader, state_->frames.lastPlan(), state_->frames.programs());
}

std::size_t Renderer::bufferBytes() const { return state_->frames.executor().bufferBytes(); }

}  // namespace dapple
