#include "render/frame_renderer.hpp"

#include <algorithm>

#include "gl/driver.hpp"
#include "render/path_choice.hpp"
#include "scene/tracks.hpp"

namespace dapple {
namespace {

template <class Visit>
void forEachDraw(const Plan& plan, Visit visit) {
    for (const Pass* pass : passesToCompile(plan))
        for (const Draw& draw : pass->draws) visit(draw);
}

/// The shader to blame when the program of `recipe` never ends: the last with a loop in its text.
ShaderPtr slowestSuspect(const Recipe& recipe) {
    ShaderPtr suspect = shadersOf(recipe).front();
    for (const StageRecipe& stage : recipe.stages)
        if (inspectStage(Outline{codeOf(stage).text()}, stage.function().function).loops)
            suspect = stage.shader;
    return suspect;
}

bool computes(const Plan& plan) {
    return std::ranges::any_of(plan.passes,
                               [](const Pass& pass) { return kindOf(pass) == "compute"; });
}

}  // namespace

FrameRenderer::FrameRenderer(ShaderSource& shaders, AssetCache& assets,
                             std::optional<Interactive> interactive)
    : shaders_{shaders},
      assetCache_{assets},
      assets_{assets},
      worker_{interactive ? std::make_unique<BackgroundWorker>(std::move(*interactive)) : nullptr},
      programs_{worker_.get()},
      executor_{programs_, assets_},
      hasCompute_{gl::currentDriver().compute} {}

Frame FrameRenderer::evaluateAt(const Scene& scene, const FrameInput& input) {
    const glm::ivec2 pictureSize =
        scene.picture.empty() ? glm::ivec2{0} : assetCache_.picture({scene.picture}).data->size;
    return evaluate(scene, shaders_, input, pictureSize);
}

std::optional<Rendered> FrameRenderer::render(Frame& frame, const Scene& scene,
                                              const FrameInput& input, const RenderOptions& options,
                                              PastPictures& history) {
    if (worker_) worker_->deliver();
    inspector_.sweep();
    programs_.sweep();
    assets_.beginFrame(input.keyboard);
    for (;; frame = evaluateAt(scene, input)) {
        const Choice choice = choosePlan(frame, options.plan);
        if (choice.foundBroken) continue;
        if (!choice.plan) return std::nullopt;
        try {
            return runPlan(frame, choice, options, history);
        } catch (const Runaway& runaway) {
            const ShaderPtr shader = slowestSuspect(runaway.recipe);
            shaders_.markBroken(
                shader,
                {shaderProblem(*shader, fmt::format("not run, because one frame would take about "
                                                    "{:.0f} seconds; does a loop never end?",
                                                    runaway.seconds))},
                true);
        }
    }
}

/// Nothing while the paths are being timed.
std::optional<Plan> FrameRenderer::fastPlan(const Frame& frame, PlanOptions options) {
    const bool automatic = options.path == StencilPath::Automatic;
    if (automatic) options.path = fasterPath_.value_or(StencilPath::Compute);
    if (!hasCompute_) options.path = StencilPath::Fragment;
    Plan plan = planFrame(frame, {options}, inspector_);
    if (!automatic || fasterPath_ || !computes(plan)) return plan;
    if (worker_) {
        worker_->want(0, [this] {
            return BackgroundWorker::Delivery{
                [this, path = measureStencilPath(true)] { fasterPath_ = path; }};
        });
        return std::nullopt;
    }
    options.path = *(fasterPath_ = measureStencilPath(false));
    return options.path == StencilPath::Compute ? plan : planFrame(frame, {options}, inspector_);
}

FrameRenderer::Choice FrameRenderer::choosePlan(const Frame& frame, const PlanOptions& options) {
    // The stand-in goes first in the queue: it compiles sooner, and the next slider will need it.
    std::optional<Plan> standIn;
    if (worker_) {
        standIn = planFrame(frame, {options, Tuning::StandIn}, inspector_);
        const Readiness readiness = programs_.prepare(*standIn, assets_);
        if (readiness == Readiness::Failed && markBrokenShaders(*standIn, false))
            return {.foundBroken = true};
        if (readiness != Readiness::Ready) standIn.reset();
    }
    std::optional<Plan> plan = fastPlan(frame, options);
    Readiness readiness = plan ? programs_.prepare(*plan, assets_) : Readiness::Pending;
    if (readiness == Readiness::Failed) {
        // Each of these programs has one author, so a failure among them has a name and a line.
        plan = planFrame(frame, {options, Tuning::Plain}, inspector_);
        readiness = programs_.prepare(*plan, assets_);
        if (readiness == Readiness::Failed) return {.foundBroken = markBrokenShaders(*plan, true)};
    }
    if (readiness == Readiness::Ready) return {std::move(plan)};
    return {.plan = std::move(standIn), .final = false};
}

/// `alone` says that a failure is surely the shader's own. A stand-in may also fail only because
/// a `const` parameter is a uniform in it.
bool FrameRenderer::markBrokenShaders(const Plan& plan, bool alone) {
    std::map<ShaderPtr, Problems> broken;
    forEachDraw(plan, [&](const Draw& draw) {
        const Compiled* compiled = programs_.find(draw.recipe);
        if (!compiled || compiled->program) return;
        const ShaderPtr shader = shadersOf(draw.recipe).front();
        if (alone || std::ranges::none_of(shader->parameters, &Parameter::constant))
            merge(broken[shader], compiled->problems);
    });
    for (auto& [shader, problems] : broken) {
        if (shader->file.empty()) throw Failure(problems);  // One of the engine's own.
        shaders_.markBroken(shader, std::move(problems));
    }
    return !broken.empty();
}

Rendered FrameRenderer::runPlan(const Frame& frame, const Choice& choice,
                                const RenderOptions& options, PastPictures& history) {
    const Plan& plan = *choice.plan;
    Problems problems = frame.problems;
    forEachDraw(plan,
                [&](const Draw& draw) { merge(problems, programs_.find(draw.recipe)->problems); });
    const auto needsTrial = [this](const Recipe& recipe) {
        return interactive() && !shaders_.isAllowed(slowestSuspect(recipe));
    };
    Rendered rendered = executor_.run(
        plan, history, {options.reuse, options.timePasses, options.unseen, needsTrial});
    merge(problems, assets_.problems());
    rendered.problems = std::move(problems);
    rendered.progress = choice.final ? 1.0f : 0.5f;
    shaders_.markGood(frame);
    lastPlan_ = plan;
    return rendered;
}

Problems checkShader(const ShaderPtr& shader, bool isSurface) {
    Problems problems;
    const ShaderUse use{shader, valuesAt(shader->parameters, {}, {}, problems)};
    Frame frame{.size = {64, 64}, .globals = {{"uPixelScale", Numbers{1}}}};
    if (isSurface) {
        frame.materials = {use};
        frame.views = {{.size = frame.size, .objects = {FrameObject{}}}};
    } else {
        frame.effects = {{use}};
    }
    Inspector inspector;
    const auto plan =
        attempt([&] { return planFrame(frame, {.tuning = Tuning::Plain}, inspector); });
    if (!plan.value) return plan.problems;
    forEachDraw(*plan.value,
                [&](const Draw& draw) { merge(problems, compile(draw.recipe).problems); });
    return problems;
}

}  // namespace dapple
