#include "plan/fusion.hpp"

#include <algorithm>

#include "plan/stage_draw.hpp"

namespace dapple {
namespace {

// OpenGL 3.3 promises 16 textures to a fragment shader, and long programs compile slowly.
constexpr std::size_t maxTexturesInPass = 12;
constexpr std::size_t maxStagesInPass = 16;
// A longer chain gains more from running in blocks than a pass of its own costs.
constexpr std::size_t maxFoldedStages = 2;
// A block also evaluates its border, so only a short surface under a small stencil gains.
constexpr std::size_t maxTappedSurfaceTokens = 240;
constexpr std::size_t maxTapsOfSurface = 12;

struct Readers {
    std::size_t last = 0;  ///< The last step that reads the picture.
    bool needTexture = false;
};

std::vector<Readers> findReaders(const Planning& planning, const Steps& steps) {
    std::vector<Readers> readers(planning.plan.pictures.size());
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const Step& step = steps[i];
        const auto note = [&](PictureId id, bool anywhere) {
            readers[id] = {i, readers[id].needTexture || anywhere};
        };
        if (step.program) {
            for (const PictureId input : inputsOf(*step.program)) note(input, true);
            continue;
        }
        note(step.main, step.uses("pictureAt") || (step.uses("tap") && !step.is(Reach::Stencil)));
        if (step.uses("original") || step.uses("originalAt"))
            note(step.original, step.uses("originalAt"));
        if (step.uses("saved") || step.uses("savedAt")) note(step.saved, step.uses("savedAt"));
        for (const auto& [name, value] : step.values)
            if (const auto* texture = std::get_if<TextureRef>(&value);
                texture && texture->source.starts_with(bufferPrefix))
                for (const auto& [buffer, id] : step.buffers) note(id, true);
    }
    for (PictureId id = 0; id < readers.size(); ++id)
        readers[id].needTexture |= !planning.plan.pictures[id].history.empty();
    return readers;
}

std::size_t textureCount(const Step& step) {
    return step.facts->samplers.size() + step.facts->stage.interface.size();
}

class Fuser {
public:
    Fuser(Planning& planning, Steps steps, PictureId geometry)
        : planning_{planning},
          steps_{std::move(steps)},
          geometry_{geometry},
          readers_{findReaders(planning, steps_)} {}

    void run() {
        const std::vector<std::size_t> starts = groupStarts();
        for (std::size_t i = 0; i + 1 < starts.size(); ++i) {
            std::span<Step> group = std::span{steps_}.subspan(starts[i], starts[i + 1] - starts[i]);
            if (i == 0 && foldIntoScene(group)) continue;
            if (i + 2 < starts.size() && filtersTaps(group, starts[i + 1])) {
                group = {group.data(), starts[i + 2] - starts[i]};
                ++i;
            }
            planning_.plan.passes.push_back(group[0].program ? std::move(*group[0].program)
                                                             : passOf(group));
        }
    }

private:
    bool fuses() const { return planning_.fast() && planning_.settings.options.fuse; }
    bool computes() const { return planning_.settings.options.path == StencilPath::Compute; }
    const Picture& picture(PictureId id) const { return planning_.plan.pictures[id]; }

    /// Whether nothing after the step at `last` needs `id`, so that it need not be stored.
    bool diesBy(PictureId id, std::size_t last) const {
        return !readers_[id].needTexture && readers_[id].last <= last;
    }

    bool follows(const Step& step, PictureId input) const {
        return fuses() && step.is(Reach::Color) && !step.facts->stage.discards &&
               picture(input).shrink == picture(step.output).shrink;
    }

    /// The index of each group's first step, then the number of steps. Going backwards, it is
    /// known where a group ends by the time a picture's readers are looked at.
    std::vector<std::size_t> groupStarts() const {
        std::vector<std::size_t> starts{steps_.size()};
        std::size_t textures = 0;
        bool inBlocks = true;
        for (std::size_t i = steps_.size(); i-- > 0;) {
            const Step& step = steps_[i];
            if (!step.program) {
                textures += textureCount(step);
                inBlocks = inBlocks && step.facts->stage.runsInBlocks();
            }
            if (i > 0 && joinsStepBefore(i, starts.back(), textures, inBlocks)) continue;
            starts.push_back(i);
            textures = 0;
            inBlocks = true;
        }
        std::ranges::reverse(starts);
        return starts;
    }

    bool joinsStepBefore(std::size_t index, std::size_t groupEnd, std::size_t textures,
                         bool inBlocks) const {
        const Step& before = steps_[index - 1];
        if (before.program || before.facts->stage.discards ||
            !follows(steps_[index], before.output))
            return false;
        const bool slowsStencil = !inBlocks && before.is(Reach::Stencil) &&
                                  before.facts->stage.runsInBlocks() && computes();
        return !slowsStencil && diesBy(before.output, groupEnd - 1) &&
               groupEnd - index < maxStagesInPass &&
               textures + textureCount(before) <= maxTexturesInPass;
    }

    /// A lone colour stage before a stencil may be cheaper applied to each tap than stored.
    bool filtersTaps(std::span<const Step> group, std::size_t next) const {
        const Step& filter = group[0];
        const Step& stencil = steps_[next];
        return group.size() == 1 && follows(filter, filter.main) &&
               filter.facts->stage.runsInBlocks() && stencil.is(Reach::Stencil) &&
               diesBy(filter.output, next) && !stencil.uses("saved") &&
               picture(stencil.output).shrink == picture(filter.output).shrink &&
               (filter.drawsScene ? isCheapToTap(filter, stencil) : prepares(filter, stencil));
    }

    /// Whether `filter` is a plain first stage of the stencil's own effect.
    static bool prepares(const Step& filter, const Step& stencil) {
        return textureCount(filter) == 0 && filter.stage.function().target.empty() &&
               stencil.original == filter.original;
    }

    /// Only in a block do neighbours share what they tap.
    bool isCheapToTap(const Step& surface, const Step& stencil) const {
        return computes() && surface.facts->stage.length <= maxTappedSurfaceTokens &&
               stencil.facts->stage.runsInBlocks() &&
               stencil.facts->stage.taps <= maxTapsOfSurface && !stencil.uses("original");
    }

    /// Exact only where each pixel is shaded once. A surface with loops may be too dear to redraw
    /// for a slider of the stack.
    bool foldIntoScene(std::span<const Step> group) {
        std::vector<Pass>& passes = planning_.plan.passes;
        const PictureId scene = planning_.plan.scene;
        if (computes() && group.size() > maxFoldedStages) return false;
        const auto pass = std::ranges::find(passes, std::vector{scene}, &Pass::outputs);
        if (pass == passes.end() || pass->clear || pass->draws[0].loops ||
            !follows(group[0], scene) || !diesBy(scene, group.size() - 1) ||
            pass->draws[0].samplers.size() > 4 || std::ranges::any_of(group, &Step::readsGeometry))
            return false;
        addStages(planning_, pass->draws[0], group, geometry_);
        pass->name += " + " + namesOf(group);
        pass->outputs = {group.back().output};
        return true;
    }

    Pass passOf(std::span<const Step> group) {
        Pass pass{.name = namesOf(group), .outputs = {group.back().output}, .draws = {Draw{}}};
        addStages(planning_, pass.draws[0], group, geometry_);
        if (group[0].facts->stage.discards || group.back().facts->stage.discards)
            pass.clear = glm::vec4{0, 0, 0, picture(pass.outputs[0]).opaque ? 1 : 0};
        return pass;
    }

    static std::string namesOf(std::span<const Step> group) {
        std::string names;
        for (const Step& step : group) names += (names.empty() ? "" : " + ") + step.name;
        return names;
    }

    Planning& planning_;
    Steps steps_;
    PictureId geometry_;
    std::vector<Readers> readers_;
};

}  // namespace

void planSteps(Planning& planning, Steps steps, PictureId geometry) {
    Fuser{planning, std::move(steps), geometry}.run();
}

}  // namespace dapple
