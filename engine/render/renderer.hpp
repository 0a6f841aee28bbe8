// The one path from a scene to pixels, for the window, captures and tests alike.
#pragma once

#include <memory>
#include <set>

#include "assets/asset_cache.hpp"
#include "plan/frame_input.hpp"
#include "plan/options.hpp"
#include "render/interactive.hpp"
#include "render/rendered.hpp"
#include "scene/shader_source.hpp"

namespace dapple {

struct RenderOptions {
    PlanOptions plan;
    bool reuse = true;        ///< Skips the passes whose result is still at hand.
    bool timePasses = false;  ///< Waits for each pass, to time it by the clock on the wall.
    /// Only advances the persistent buffers, and gives no picture. A window never asks for it.
    bool unseen = false;
};

/// Needs its OpenGL context current from construction to destruction.
class Renderer {
public:
    /// Without `interactive`, each call waits for whatever it needs and gives the final picture.
    Renderer(ShaderSource& shaders, AssetCache& assets,
             std::optional<Interactive> interactive = {});
    ~Renderer();

    /// Fails only if no picture can be made: a size beyond the driver's limit, or no memory.
    Rendered render(const Scene& scene, const FrameInput& input, const RenderOptions& options = {});

    /// Compiles and links every pass, and draws nothing.
    static Problems checkSurface(const ShaderPtr& shader);
    static Problems checkEffect(const ShaderPtr& shader);

    /// Lets the shaders that an interactive renderer refused as too slow run after all.
    void allowRunaways();

    /// The parameters that the compiler dropped from every program that has drawn `shader`.
    std::set<std::string> unusedParameters(const ShaderPtr& shader) const;
    /// The memory held in render targets.
    std::size_t bufferBytes() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace dapple
