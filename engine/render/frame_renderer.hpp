// Renders one frame with the best programs that are ready, and leaves out what does not compile.
#pragma once

#include "render/executor.hpp"
#include "render/renderer.hpp"
#include "render/vetted_shaders.hpp"

namespace dapple {

class FrameRenderer {
public:
    FrameRenderer(ShaderSource& shaders, AssetCache& assets,
                  std::optional<Interactive> interactive);

    Frame evaluateAt(const Scene& scene, const FrameInput& input);
    /// Renders what evaluateAt() gave, and may evaluate it again without a shader that turns out
    /// to be broken. Gives nothing, and leaves `history` alone, while its programs compile.
    std::optional<Rendered> render(Frame& frame, const Scene& scene, const FrameInput& input,
                                   const RenderOptions& options, PastPictures& history);

    bool interactive() const { return worker_ != nullptr; }
    Executor& executor() { return executor_; }
    VettedShaders& shaders() { return shaders_; }
    const ProgramCache& programs() const { return programs_; }
    const Plan& lastPlan() const { return lastPlan_; }

private:
    struct Choice {
        std::optional<Plan> plan;
        bool final = true;
        bool foundBroken = false;
    };
    Choice choosePlan(const Frame& frame, const PlanOptions& options);
    std::optional<Plan> fastPlan(const Frame& frame, PlanOptions options);
    bool markBrokenShaders(const Plan& plan, bool alone);
    Rendered runPlan(const Frame& frame, const Choice& choice, const RenderOptions& options,
                     PastPictures& history);

    VettedShaders shaders_;
    AssetCache& assetCache_;
    GpuAssets assets_;
    Inspector inspector_;
    std::unique_ptr<BackgroundWorker> worker_;
    ProgramCache programs_;
    Executor executor_;
    bool hasCompute_;
    std::optional<StencilPath> fasterPath_;
    Plan lastPlan_;
};

/// Compiles and links each pass of `shader` alone.
Problems checkShader(const ShaderPtr& shader, bool isSurface);

}  // namespace dapple
