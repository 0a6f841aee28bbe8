#include "plan/plan.hpp"

#include <algorithm>

#include "plan/fusion.hpp"
#include "plan/view_passes.hpp"

namespace dapple {
namespace {

/// Drops the passes that neither the result nor a later frame needs.
void dropUnusedPasses(Plan& plan) {
    std::set<PictureId> needed{plan.result};
    const auto isNeeded = [&](PictureId id) {
        return needed.contains(id) || !plan.pictures[id].history.empty();
    };
    for (std::size_t i = plan.passes.size(); i-- > 0;) {
        if (std::ranges::any_of(plan.passes[i].outputs, isNeeded))
            for (const PictureId input : inputsOf(plan.passes[i])) needed.insert(input);
        else
            plan.passes.erase(plan.passes.begin() + static_cast<std::ptrdiff_t>(i));
    }
}

}  // namespace

Plan planFrame(const Frame& frame, const PlanSettings& settings, Inspector& inspector) {
    Planning planning{
        frame, settings, inspector, {.globals = frame.globals, .opaque = frame.opaque}};
    Plan& plan = planning.plan;
    const SceneDrawing scene = planViews(planning);
    plan.scene = scene.picture;
    Steps steps = stackSteps(planning, scene.picture);
    plan.result = steps.empty() ? scene.picture : steps.back().output;
    const bool readsGeometry = std::ranges::any_of(steps, &Step::readsGeometry);
    const PictureId geometry = readsGeometry ? planGeometry(planning, scene) : 0;
    planSteps(planning, std::move(steps), geometry);
    dropUnusedPasses(plan);
    return std::move(plan);
}

std::string kindOf(const Pass& pass) {
    if (pass.scene) return "scene";
    return pass.draws[0].recipe.computes() ? "compute" : "fragment";
}

std::vector<const Pass*> passesToCompile(const Plan& plan) {
    std::vector<const Pass*> passes;
    if (plan.replaced) passes.push_back(&*plan.replaced);
    for (const Pass& pass : plan.passes) passes.push_back(&pass);
    return passes;
}

std::vector<PictureId> inputsOf(const Pass& pass) {
    std::vector<PictureId> inputs;
    if (pass.drawsOver) inputs.push_back(*pass.drawsOver);
    for (const Draw& draw : pass.draws)
        for (const auto& [name, sampler] : draw.samplers)
            if (sampler.picture) inputs.push_back(*sampler.picture);
    return inputs;
}

std::string describe(const Plan& plan) {
    std::string text;
    for (const Pass& pass : plan.passes) {
        const glm::ivec2 size = plan.pictures[pass.outputs[0]].size;
        text += fmt::format("{} {}x{} {}\n", kindOf(pass), size.x, size.y, pass.name);
    }
    return text;
}

}  // namespace dapple
