#include "render/program_cache.hpp"

#include <algorithm>

namespace dapple {
namespace {

// Enough for every radius of a few effects, which is what a slider leaves behind.
constexpr std::size_t maxKeptPrograms = 256;

}  // namespace

Readiness ProgramCache::prepare(const Plan& plan, GpuAssets& assets) {
    Readiness readiness = Readiness::Ready;
    for (const Pass* pass : passesToCompile(plan)) {
        for (const Draw& draw : pass->draws) {
            Entry& entry = entryFor(draw.recipe);
            if (!entry.compiled && !worker_) entry.compiled = compile(draw.recipe);
            if (!entry.compiled) {
                compileInBackground(draw.recipe, rehearsalOf(plan, *pass, draw, assets));
                readiness = std::max(readiness, Readiness::Pending);
            } else if (!entry.compiled->program) {
                readiness = Readiness::Failed;
            }
        }
    }
    return readiness;
}

ProgramCache::Entry& ProgramCache::entryFor(const Recipe& recipe) {
    Entry& entry = entries_[keyOf(recipe)];
    entry.lastWanted = clock_;
    if (entry.shaders.empty())
        for (const ShaderPtr& shader : shadersOf(recipe)) entry.shaders.push_back(shader);
    return entry;
}

void ProgramCache::compileInBackground(const Recipe& recipe, const Rehearsal& rehearsal) {
    const Hash key = keyOf(recipe);
    worker_->want(key, [this, key, idle = idle_, recipe, rehearsal] {
        const Compiled compiled = compile(recipe);
        if (compiled.program) rehearse(*compiled.program, rehearsal, *idle);
        return BackgroundWorker::Delivery{[this, key, compiled] {
            if (const auto found = entries_.find(key); found != entries_.end())
                found->second.compiled = compiled;
        }};
    });
}

const Compiled* ProgramCache::find(const Recipe& recipe) const {
    const auto found = entries_.find(keyOf(recipe));
    return found != entries_.end() && found->second.compiled ? &*found->second.compiled : nullptr;
}

void ProgramCache::sweep() {
    std::erase_if(entries_, [](const auto& entry) {
        return std::ranges::any_of(entry.second.shaders,
                                   [](const auto& shader) { return shader.expired(); });
    });
    while (entries_.size() > maxKeptPrograms) {
        const auto oldest = std::ranges::min_element(
            entries_, {}, [](const auto& entry) { return entry.second.lastWanted; });
        if (oldest->second.lastWanted == clock_) break;
        entries_.erase(oldest);
    }
    ++clock_;
}

}  // namespace dapple
