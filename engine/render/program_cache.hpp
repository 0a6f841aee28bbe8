// Programs by recipe: compiled on the spot, or by a worker while the window goes on.
#pragma once

#include <unordered_map>

#include "render/background_worker.hpp"
#include "render/compile.hpp"
#include "render/rehearsal.hpp"

namespace dapple {

enum class Readiness { Ready, Pending, Failed };

class ProgramCache {
public:
    /// Without a worker, prepare() waits.
    explicit ProgramCache(BackgroundWorker* worker = nullptr) : worker_{worker} {}

    /// Sees to it that each program of `plan` is built, or queued after those already asked for.
    Readiness prepare(const Plan& plan, GpuAssets& assets);
    /// Null until it has been built.
    const Compiled* find(const Recipe& recipe) const;
    /// Forgets the programs of shaders that no longer live, and the oldest beyond a limit.
    void sweep();

private:
    struct Entry {
        std::optional<Compiled> compiled;
        std::vector<std::weak_ptr<const Shader>> shaders;
        std::uint64_t lastWanted = 0;
    };

    Entry& entryFor(const Recipe& recipe);
    void compileInBackground(const Recipe& recipe, const Rehearsal& rehearsal);

    BackgroundWorker* worker_;
    std::shared_ptr<IdlePrograms> idle_ = std::make_shared<IdlePrograms>();  ///< For the worker.
    std::unordered_map<Hash, Entry> entries_;
    std::uint64_t clock_ = 0;
};

}  // namespace dapple
