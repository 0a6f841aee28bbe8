#include "plan/steps.hpp"

#include <algorithm>
#include <cmath>

#include "plan/internal_shaders.hpp"

namespace dapple {
namespace {

constexpr double maxShrink = 512;
// Each tap of a reduction loops over its square, and llvmpipe ends all loops after 65,535 rounds.
constexpr int maxReduction = 8;
// More taps than this in one pixel compile too slowly to be worth unrolling.
constexpr std::size_t maxUnrolledTaps = 300;
// A block spells a surface out once for each pixel, and a longer one would compile for seconds.
constexpr std::size_t maxSurfaceTokens = 800;

Constants constantsOf(const ShaderUse& use) {
    Constants constants;
    for (const Parameter& parameter : use.shader->parameters) {
        const auto* numbers = std::get_if<Numbers>(&use.values.at(parameter.name));
        if (parameter.constant && numbers && numbers->size() == 1)
            constants[parameter.name] = {*numbers, parameter.type != ParameterType::Float};
    }
    return constants;
}

std::string_view shrinkBefore(const Shader& effect, std::size_t stage) {
    if (stage == 0) return "1";
    return std::get<FunctionPass>(effect.passes[stage - 1]).shrink;
}

/// The stage that can take the place of the scene's pass, with the values of its one draw.
std::optional<Step> surfaceStep(Planning& planning, const Pass& pass) {
    if (pass.clear || !planning.fast()) return std::nullopt;
    const Draw& draw = pass.draws[0];
    const ProgramRecipe& program = *draw.recipe.program;
    // A picture that is only shown would gain nothing, and wait for the paths to be timed.
    if (program.shader == pictureSurface() && planning.frame.effects.empty()) return std::nullopt;
    const ShaderPtr& shader = planning.inspector.program(program.shader, program.pass).asStage;
    if (!shader || !program.untinted || program.alpha != Alpha::Opaque) return std::nullopt;
    Step step{.name = pass.name,
              .output = pass.outputs[0],
              .stage = {.shader = shader, .alpha = program.alpha, .format = program.format},
              .values = draw.values,
              .drawsScene = true};
    step.facts = &planning.inspector.stage(step.stage);
    if (step.facts->stage.length > maxSurfaceTokens) return std::nullopt;
    for (const auto& [name, sampler] : draw.samplers) {
        if (sampler.picture || sampler.texture.filter == Filter::Mipmap) return std::nullopt;
        step.values[name] = sampler.texture;
    }
    step.main = step.original = step.saved = planning.add({planning.frame.size});
    return step;
}

class StepList {
public:
    StepList(Planning& planning, PictureId scene) : planning_{planning}, latest_{scene} {}

    /// A simple surface on the mesh `screen` becomes the first step. In blocks its work on uniforms
    /// is shared, and the steps after it can read it without its being stored.
    void takeOverScene() {
        Plan& plan = planning_.plan;
        const auto pass = std::ranges::find(plan.passes, std::vector{latest_}, &Pass::outputs);
        std::optional<Step> step =
            pass == plan.passes.end() ? std::nullopt : surfaceStep(planning_, *pass);
        if (!step) return;
        steps_.push_back(std::move(*step));
        plan.replaced = std::move(*pass);
        plan.passes.erase(pass);
    }

    void addEffect(const ShaderUse& use, float amount) {
        const PictureId input = latest_;
        BufferNames buffers{{std::string{inputBuffer}, input}};
        if (std::holds_alternative<ProgramPass>(use.shader->passes[0]))
            addPrograms(use, buffers);
        else
            addStages(use, buffers);
        if (amount != 1)
            addInternal(amountEffect(), {{"amount", Numbers{amount}}}, input);
        else if (!settled_)
            addInternal(copyEffect(), {}, input);
    }

    void addInternal(const ShaderPtr& shader, Values values, PictureId input) {
        BufferNames buffers{{std::string{inputBuffer}, input}};
        addStages({shader, std::move(values)}, buffers);
    }

    Steps take() { return std::move(steps_); }

private:
    void addPrograms(const ShaderUse& use, BufferNames& buffers) {
        addPastBuffers(planning_, use, buffers);
        for (std::size_t i = 0; i < use.shader->passes.size(); ++i) {
            Pass pass = fillingPass(planning_, use, i, buffers);
            latest_ = pass.outputs[0];
            settled_ = pass.draws[0].recipe.program->output == ProgramOutput::Picture;
            steps_.push_back({.output = latest_, .program = std::move(pass)});
        }
    }

    void addStages(const ShaderUse& use, BufferNames& buffers) {
        std::vector<Picture> outputs;
        for (const ShaderPass& pass : use.shader->passes) {
            const auto& function = std::get<FunctionPass>(pass);
            outputs.push_back(outputOf(use, function));
            if (!function.target.empty())
                buffers.try_emplace(function.target, planning_.add(outputs.back()));
        }
        for (std::size_t i = 0; i < outputs.size(); ++i) addStage(use, i, outputs[i], buffers);
    }

    Picture outputOf(const ShaderUse& use, const FunctionPass& function) const {
        const double wanted =
            std::clamp(sizeExpression(planning_, use, function.shrink), 1.0, maxShrink);
        const int shrink = 1 << std::lround(std::log2(wanted));
        return {.size = (planning_.frame.size + shrink - 1) / shrink,
                .format = planning_.format(function.format),
                .shrink = shrink,
                .history = historyName(use, function.target)};
    }

    void shrinkTowards(int shrink) {
        const Picture from = planning_.plan.pictures[latest_];
        if (shrink <= from.shrink * maxReduction) return;
        const int between = from.shrink * maxReduction;
        BufferNames buffers{{std::string{inputBuffer}, latest_}};
        addStage({copyEffect()}, 0,
                 {(planning_.frame.size + between - 1) / between, from.format, between}, buffers);
        shrinkTowards(shrink);
    }

    void addStage(const ShaderUse& use, std::size_t index, Picture output, BufferNames& buffers) {
        const auto& function = std::get<FunctionPass>(use.shader->passes[index]);
        if (function.reach != Reach::Gather) shrinkTowards(output.shrink);
        settled_ = index + 1 == use.shader->passes.size() && output.shrink == 1 && !function.format;
        Step step{.name = use.shader->name,
                  .stage = {.shader = use.shader, .pass = index, .format = output.format},
                  .values = use.values,
                  .buffers = buffers,
                  .main = latest_,
                  .original = buffers.at(std::string{inputBuffer}),
                  .saved = function.with.empty() ? latest_ : buffers.at(function.with)};
        step.resizes = function.shrink != shrinkBefore(*use.shader, index);
        if (use.shader->passes.size() > 1) step.name += fmt::format(" ({})", function.function);
        // A stage that names its format may keep data in its alpha.
        if (!function.format)
            step.stage.alpha = planning_.alpha(settled_ ? Alpha::Cover : Alpha::AsWritten);
        output.opaque = step.stage.alpha == Alpha::Opaque;
        specialise(step, use);
        step.output = latest_ = planning_.add(std::move(output));
        if (!function.target.empty()) buffers[function.target] = latest_;
        steps_.push_back(std::move(step));
    }

    void specialise(Step& step, const ShaderUse& use) {
        StageRecipe& stage = step.stage;
        if (planning_.settings.tuning != Tuning::StandIn) stage.constants = constantsOf(use);
        step.facts = &planning_.inspector.stage(stage);
        if (!planning_.fast() || !step.facts->stage.loops) return;
        stage.unroll = true;
        const CodeFacts& unrolled = planning_.inspector.stage(stage);
        stage.unroll = unrolled.stage.taps <= maxUnrolledTaps;
        if (stage.unroll) step.facts = &unrolled;
    }

    Planning& planning_;
    Steps steps_;
    PictureId latest_;
    bool settled_ = true;  ///< The latest picture has the frame's size, format and kind of alpha.
};

}  // namespace

bool Step::readsGeometry() const {
    return uses("sceneDepth") || uses("sceneNormal") || uses("sceneDepthAt") ||
           uses("sceneNormalAt");
}

Steps stackSteps(Planning& planning, PictureId scene) {
    const PlanOptions& options = planning.settings.options;
    StepList list(planning, scene);
    if (options.channel != Channel::Color) {
        list.addInternal(options.channel == Channel::Depth ? depthEffect() : normalsEffect(), {},
                         scene);
        return list.take();
    }
    list.takeOverScene();
    for (const FrameEffect& effect : planning.frame.effects)
        if (effect.amount != 0 && effect.position < options.effectCount.value_or(limits::effects))
            list.addEffect(effect.use, effect.amount);
    return list.take();
}

}  // namespace dapple
