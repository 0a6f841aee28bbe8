#include "render/executor.hpp"

#include <algorithm>

#include "gl/driver.hpp"
#include "gl/framebuffer.hpp"
#include "render/trial.hpp"

namespace dapple {

/// The state of one frame.
class Executor::Run {
public:
    Run(Executor& executor, const Plan& plan, const PastPictures& past, const RunOptions& options)
        : executor_{executor},
          pool_{executor.pool_},
          plan_{plan},
          past_{past},
          options_{options},
          contents_(plan.pictures.size()),
          targets_(plan.pictures.size()),
          readersLeft_(plan.pictures.size()) {
        for (PictureId id = 0; id < contents_.size(); ++id) {
            const HeldPicture* held = heldFor(id);
            contents_[id] =
                hashOf(held ? held->content : 0, plan.pictures[id].size, plan.pictures[id].format);
        }
        for (const Pass& pass : plan.passes) bind(pass);
    }

    Rendered render(PastPictures& present) {
        Rendered rendered{.opaque = plan_.opaque};
        choosePasses();
        executor_.kept_.clear();
        trimPool();
        for (const BoundPass& pass : passes_) {
            PassReport report{pass.planned->name, kindOf(*pass.planned),
                              plan_.pictures[pass.planned->outputs[0]].size, pass.runs};
            if (pass.runs && options_.timePasses)
                report.milliseconds = 1000 * secondsFor([&] { runPass(pass); });
            else if (pass.runs)
                runPass(pass);
            rendered.changed |= pass.runs;
            rendered.passes.push_back(std::move(report));
            for (const BoundDraw& draw : pass.draws) {
                rendered.usesTime |= draw.isDriven(Driven::ByTime);
                rendered.usesInput |= draw.isDriven(Driven::ByInput);
            }
            for (const PictureId id : pass.planned->outputs)
                if (persists(id))
                    present[plan_.pictures[id].history] = {targets_[id], contents_[id]};
        }
        if (!options_.unseen) rendered.picture = provide(plan_.result);
        rememberFrame();
        return rendered;
    }

private:
    struct BoundPass {
        const Pass* planned;
        std::vector<BoundDraw> draws;
        std::set<PictureId> inputs;
        bool runs = false;
    };

    bool persists(PictureId id) const { return !plan_.pictures[id].history.empty(); }
    bool isUnchanged(PictureId id) const { return executor_.lastContents_.contains(contents_[id]); }

    const HeldPicture* heldFor(PictureId id) const {
        const auto found = past_.find(plan_.pictures[id].history);
        return found == past_.end() ? nullptr : &found->second;
    }

    void bind(const Pass& pass) {
        BoundPass bound{&pass};
        Hasher hasher;
        hasher.add(toNumbers(pass.clear.value_or(glm::vec4{-1})), pass.depthTest, pass.samples);
        if (pass.drawsOver) hasher.add(contents_[*bound.inputs.insert(*pass.drawsOver).first]);
        for (const Draw& draw : pass.draws) {
            const BoundDraw& added = bound.draws.emplace_back(
                plan_, draw, *executor_.programs_.find(draw.recipe)->program, executor_.assets_);
            added.addTo(hasher, contents_);
            for (const PictureId input : added.inputs()) bound.inputs.insert(input);
        }
        for (const PictureId id : pass.outputs)
            contents_[id] = hasher.add(plan_.pictures[id].size, plan_.pictures[id].format).hash();
        passes_.push_back(std::move(bound));
    }

    /// From the result backwards: a pass runs if its picture is needed and no target holds it.
    void choosePasses() {
        if (!options_.unseen) ++readersLeft_[plan_.result];
        for (std::size_t i = passes_.size(); i-- > 0;) {
            BoundPass& pass = passes_[i];
            for (const PictureId id : pass.planned->outputs) {
                if (persists(id)) ++readersLeft_[id];
                if (readersLeft_[id] == 0) continue;
                if (options_.reuse) targets_[id] = pool_.find(contents_[id]);
                pass.runs |= !targets_[id];
            }
            if (pass.runs)
                for (const PictureId input : pass.inputs) ++readersLeft_[input];
        }
    }

    void trimPool() {
        std::vector<gl::TargetDesc> wanted;
        for (const Picture& picture : plan_.pictures) wanted.push_back(descOf(picture));
        for (const Pass& pass : plan_.passes) {
            const gl::TargetDesc drawn = descOf(plan_.pictures[pass.outputs[0]], pass.samples);
            wanted.insert(wanted.end(), {drawn, {drawn.size, gl::Format::Depth, drawn.samples}});
        }
        pool_.trim(wanted);
    }

    void rememberFrame() {
        executor_.lastContents_ = {contents_.begin(), contents_.end()};
        if (options_.reuse) executor_.kept_.push_back(targets_[plan_.result]);
    }

    /// The target of picture `id`. One that no pass wrote is the last frame's, or zeros.
    const Target& provide(PictureId id) {
        if (targets_[id]) return targets_[id];
        const gl::TargetDesc desc = descOf(plan_.pictures[id]);
        const HeldPicture* held = heldFor(id);
        if (held && held->target->desc() == desc) return targets_[id] = held->target;
        targets_[id] = executor_.filled(desc, glm::vec4{0});
        if (held) gl::Framebuffer{*held->target}.copyTo(gl::Framebuffer{*targets_[id]});
        return targets_[id];
    }

    void runPass(const BoundPass& pass) {
        const Pass& planned = *pass.planned;
        for (const PictureId input : pass.inputs) provide(input);
        for (const PictureId id : planned.outputs)
            targets_[id] = pool_.borrow(descOf(plan_.pictures[id]));
        if (kindOf(planned) == "compute")
            pass.draws[0].dispatch(targets_, *targets_[planned.outputs[0]]);
        else
            drawPass(pass);
        for (const PictureId id : planned.outputs) pool_.label(targets_[id], contents_[id]);
        for (const PictureId input : pass.inputs) {
            if (options_.reuse && isUnchanged(input) && !isUnchanged(planned.outputs[0]))
                executor_.kept_.push_back(targets_[input]);
            if (--readersLeft_[input] == 0) targets_[input].reset();
        }
    }

    void drawPass(const BoundPass& pass) {
        const Pass& planned = *pass.planned;
        const gl::TargetDesc desc = descOf(plan_.pictures[planned.outputs[0]], planned.samples);
        const Target samples = desc.samples > 1 ? pool_.borrow(desc) : nullptr;
        const Target depth = planned.depthTest
                                 ? pool_.borrow({desc.size, gl::Format::Depth, desc.samples})
                                 : nullptr;
        std::vector<const gl::Texture*> colors;
        for (const PictureId id : planned.outputs)
            colors.push_back(samples ? samples.get() : targets_[id].get());
        const gl::Framebuffer framebuffer(colors, depth.get());
        for (const BoundDraw& draw : pass.draws) tryIfNew(draw, framebuffer, desc.size);
        if (planned.clear) framebuffer.clear(*planned.clear);
        if (planned.drawsOver) gl::Framebuffer{*targets_[*planned.drawsOver]}.copyTo(framebuffer);
        framebuffer.bind();
        for (const BoundDraw& draw : pass.draws) draw.draw(targets_);
        if (samples) resolve(pass, framebuffer, *targets_[planned.outputs[0]]);
    }

    /// Averaging samples costs far more than clearing, and is needed only where something was
    /// drawn.
    static void resolve(const BoundPass& pass, const gl::Framebuffer& samples,
                        const gl::Texture& output) {
        const gl::Framebuffer target{output};
        const glm::ivec2 size = output.desc().size;
        if (pass.planned->drawsOver) return samples.copyTo(target);
        PixelBox drawn{.low = size};
        for (const BoundDraw& draw : pass.draws) {
            const PixelBox box = draw.footprint().value_or(Footprint{}).pixelsIn(size);
            drawn = {glm::min(drawn.low, box.low), glm::max(drawn.high, box.high)};
        }
        target.clear(pass.planned->clear.value_or(glm::vec4{0}));
        if (!pass.draws.empty()) samples.copyTo(target, drawn.low, drawn.high);
    }

    void tryIfNew(const BoundDraw& draw, const gl::Framebuffer& framebuffer, glm::ivec2 size) {
        const std::uint64_t program = draw.program().serial();
        if (!draw.planned().loops || executor_.triedPrograms_.contains(program) ||
            !options_.needsTrial || !options_.needsTrial(draw.planned().recipe))
            return;
        const auto timeAt = [&](glm::ivec2 part) {
            framebuffer.clear({});  // Or the depth of the last try would hide this one.
            framebuffer.bind(part);
            return secondsFor([&] { draw.draw(targets_); });
        };
        if (const auto seconds = secondsIfRunaway(timeAt, size))
            throw Runaway{draw.planned().recipe, *seconds};
        executor_.triedPrograms_.insert(program);
    }

    Executor& executor_;
    TargetPool& pool_;
    const Plan& plan_;
    const PastPictures& past_;
    const RunOptions& options_;
    std::vector<BoundPass> passes_;
    std::vector<Hash> contents_;
    std::vector<Target> targets_;
    std::vector<int> readersLeft_;
};

Rendered Executor::run(const Plan& plan, PastPictures& history, const RunOptions& options) {
    PastPictures present;
    Rendered rendered = Run{*this, plan, history, options}.render(present);
    history = std::move(present);
    gl::checkErrors();
    return rendered;
}

Target Executor::filled(const gl::TargetDesc& desc, glm::vec4 color) {
    Target target = pool_.borrow(desc);
    gl::Framebuffer{*target}.clear(color);
    return target;
}

}  // namespace dapple
