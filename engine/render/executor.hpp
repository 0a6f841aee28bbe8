// Runs a plan, and only those of its passes whose results are not still at hand.
#pragma once

#include "render/binding.hpp"
#include "render/program_cache.hpp"
#include "render/rendered.hpp"

namespace dapple {

struct HeldPicture {
    Target target;
    Hash content = 0;
};

/// The persistent buffers after some frame, by their history names.
using PastPictures = std::map<std::string, HeldPicture>;

/// Thrown in place of drawing with a program whose trial took too long.
struct Runaway {
    Recipe recipe;
    double seconds = 0;
};

struct RunOptions {
    bool reuse = true;
    bool timePasses = false;
    bool unseen = false;  ///< Nobody wants the result, so only what persists is drawn.
    /// Asked of each new program with loops. Without it, none is tried before it draws.
    std::function<bool(const Recipe&)> needsTrial;
};

class Executor {
public:
    Executor(const ProgramCache& programs, GpuAssets& assets)
        : programs_{programs}, assets_{assets} {}

    /// Every program of `plan` must be ready. `history` comes in as the last frame left it, and
    /// goes out as this one does.
    Rendered run(const Plan& plan, PastPictures& history, const RunOptions& options);
    /// A picture of one colour.
    Target filled(const gl::TargetDesc& desc, glm::vec4 color);
    std::size_t bufferBytes() const { return pool_.bytes(); }

private:
    class Run;

    const ProgramCache& programs_;
    GpuAssets& assets_;
    TargetPool pool_;
    std::set<Hash> lastContents_;  ///< Of every picture of the last frame.
    /// The unchanged pictures that changed passes read, which the next frame will likely want too.
    std::vector<Target> kept_;
    std::set<std::uint64_t> triedPrograms_;
};

}  // namespace dapple
