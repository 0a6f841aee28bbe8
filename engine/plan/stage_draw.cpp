#include "plan/stage_draw.hpp"

#include <algorithm>

namespace dapple {
namespace {

// Compile time grows with the taps that one invocation spells out.
constexpr std::size_t maxTapsInBlock = 1100;
// A kernel this small can afford a larger block, which gains about a tenth on llvmpipe.
constexpr std::size_t smallKernelTaps = 12;
// A longer stage without taps gains little from a large block, and compiles three times as long.
constexpr std::size_t shortStageTokens = 250;

/// Pixels that share taps are best computed together: a row, a column or a rectangle of them.
/// Stages without taps still share whatever depends on uniforms, on x or on y alone.
glm::ivec2 blockShape(glm::bvec2 spreads, std::size_t taps, std::size_t stages) {
    const bool line = spreads.x != spreads.y;
    const bool small = taps <= smallKernelTaps && (taps > 0 || stages > 2);
    if (!line && small) return {4, 8};
    if (!line) return taps * 16 <= maxTapsInBlock ? glm::ivec2{4, 4} : glm::ivec2{2, 2};
    int length = small ? 24 : 16;
    while (length > 2 && taps * length > maxTapsInBlock) length /= 2;
    return spreads.x ? glm::ivec2{length, 1} : glm::ivec2{1, length};
}

/// Zero if the group must run as a fragment shader.
glm::ivec2 blockFor(std::span<const Step> group, const Recipe& recipe) {
    glm::bvec2 spreads{false};
    std::size_t taps = 0;
    std::size_t longest = 0;
    for (std::size_t slot = 0; slot < group.size(); ++slot) {
        const StageFacts& facts = group[slot].facts->stage;
        const StageRecipe& stage = recipe.stages[slot];
        if (!facts.runsInBlocks() || group[slot].is(Reach::Gather)) return {0, 0};
        for (const Read& read : {stage.main, stage.original, stage.saved}) {
            if (read.fetch == Fetch::Reduce) return {0, 0};
            if (read.fetch == Fetch::Enlarge) spreads = {true, true};
        }
        const bool transposed = stage.function().transposed;
        spreads[transposed ? 1 : 0] |= facts.tapsSideways;
        spreads[transposed ? 0 : 1] |= facts.tapsUpAndDown;
        taps += facts.taps;
        longest = std::max(longest, facts.length);
    }
    if (!glm::any(spreads) && longest > shortStageTokens) return {2, 2};
    return blockShape(spreads, taps, group.size());
}

/// Binds the pictures that the stage at one slot of a draw reads.
class SlotBinder {
public:
    SlotBinder(const Planning& planning, Draw& draw, std::span<const Step> group, std::size_t slot)
        : planning_{planning}, draw_{draw}, group_{group}, slot_{slot} {}

    /// `role` names the sampler; `byPixel` and `anywhere` say how the stage reads it.
    Read bind(std::string_view role, PictureId id, bool byPixel, bool anywhere) {
        if (!byPixel && !anywhere) return {};
        if (const auto held = anywhere ? std::nullopt : registerHolding(id))
            return {.fetch = Fetch::Register, .slot = *held};
        const Picture& from = planning_.plan.pictures[id];
        const Picture& to = planning_.plan.pictures[group_[slot_].output];
        const std::string name = slotPrefix(slot_) + std::string{role};
        const glm::vec2 frame{planning_.frame.size};
        // A buffer of a whole program has a size of its own, and is stretched over the frame.
        const bool onGrid = from.size == (planning_.frame.size + from.shrink - 1) / from.shrink;
        draw_.samplers[name + "Picture"] = {
            {"", anywhere || !onGrid ? Filter::Linear : Filter::Nearest, Wrap::Clamp}, id};
        draw_.values[name + "Span"] =
            toNumbers(onGrid ? frame / glm::vec2{from.size * from.shrink} : glm::vec2{1});
        if (!onGrid) return {.fetch = Fetch::Stretch};
        const int ratio = std::max(from.shrink, to.shrink) / std::min(from.shrink, to.shrink);
        draw_.values[name + "Ratio"] = Numbers{static_cast<float>(ratio)};
        draw_.values[name + "Enlarges"] = Numbers{from.shrink > to.shrink ? 1.0f : 0.0f};
        if (byPixel && planning_.settings.tuning == Tuning::StandIn && group_[slot_].resizes)
            return {.fetch = Fetch::Resize, .opaque = from.opaque};
        if (!byPixel || ratio == 1) return {.fetch = Fetch::Same, .opaque = from.opaque};
        return {.fetch = from.shrink > to.shrink ? Fetch::Enlarge : Fetch::Reduce,
                .ratio = planning_.fast() ? ratio : 0,
                .opaque = from.opaque};
    }

private:
    /// The slot of the colour stage that was handed picture `id`, if the program has one.
    std::optional<std::size_t> registerHolding(PictureId id) const {
        const bool filtersTaps = group_.size() > 1 && group_[1].is(Reach::Stencil);
        for (std::size_t slot = filtersTaps ? 1 : 0; slot <= slot_; ++slot) {
            const bool handedOn = slot > 0 || draw_.recipe.program || slot < slot_;
            if (group_[slot].main == id && group_[slot].is(Reach::Color) && handedOn) return slot;
        }
        return std::nullopt;
    }

    const Planning& planning_;
    Draw& draw_;
    std::span<const Step> group_;
    std::size_t slot_;
};

}  // namespace

void addStages(Planning& planning, Draw& draw, std::span<const Step> group, PictureId geometry) {
    for (std::size_t slot = 0; slot < group.size(); ++slot) {
        const Step& step = group[slot];
        SlotBinder binder(planning, draw, group, slot);
        StageRecipe stage = step.stage;
        if (slot == 0 && !draw.recipe.program)
            stage.main = binder.bind("dpMain", step.main, step.is(Reach::Color) || step.uses("tap"),
                                     step.uses("pictureAt"));
        stage.original = binder.bind("dpOriginal", step.original, step.uses("original"),
                                     step.uses("originalAt"));
        stage.saved = binder.bind("dpSaved", step.saved, step.uses("saved"), step.uses("savedAt"));
        if (step.readsGeometry())
            draw.samplers["dpGeometry"] = {{"", Filter::Nearest, Wrap::Clamp}, geometry};
        bindValues(planning, draw, step.values, *step.facts, step.buffers, slotPrefix(slot));
        draw.recipe.stages.push_back(std::move(stage));
    }
    const Picture& target = planning.plan.pictures[group.back().output];
    const auto shrink = static_cast<float>(target.shrink);
    draw.values.emplace("uResolution", toNumbers(glm::vec2{planning.frame.size} / shrink));
    draw.values["dpUvStep"] = toNumbers(shrink / glm::vec2{planning.frame.size});
    draw.values["dpLastPixel"] = toNumbers(glm::vec2{target.size - 1});
    draw.values["uShrink"] = draw.values["dpShrink"] = Numbers{shrink};
    if (!draw.recipe.program && planning.fast() &&
        planning.settings.options.path == StencilPath::Compute)
        draw.recipe.block = blockFor(group, draw.recipe);
}

}  // namespace dapple
