// The one path from a scene to pixels, for the window, captures and tests alike.
#pragma once

#include <functional>
#include <memory>
#include <set>

#include "assets/asset_cache.hpp"
#include "gl/texture.hpp"
#include "plan/frame_input.hpp"
#include "plan/options.hpp"
#include "scene/shader_source.hpp"

namespace dapple {

struct RenderOptions {
    PlanOptions plan;
    bool reuse = true;        ///< Skips the passes whose result is still at hand.
    bool timePasses = false;  ///< Waits for each pass, to time it by the clock on the wall.
};

struct PassReport {
    std::string name;  ///< Such as "sobel + greyscale + vignette".
    std::string kind;  ///< "scene", "fragment" or "compute".
    glm::ivec2 size{0};
    bool ran = false;         ///< False when an earlier result was reused.
    double milliseconds = 0;  ///< Only with `timePasses`.
};

struct Rendered {
    /// Premultiplied alpha; never null. It is not drawn over while someone holds it.
    std::shared_ptr<const gl::Texture> picture;
    /// A broken shader is named here. Its last good version stands in, or else it is left out.
    Problems problems;
    std::vector<PassReport> passes;
    bool opaque = true;
    bool changed = false;    ///< Some pass ran.
    bool usesTime = false;   ///< A shader reads the time, the frame, the date or its own past.
    bool usesInput = false;  ///< A shader reads the mouse or the keyboard.
    /// Below 1 the picture is a stand-in, while a program compiles or feedback is replayed: call
    /// again. Always 1 unless the renderer is interactive.
    float progress = 1;
};

/// What a window gives a renderer so that it never keeps the user waiting.
struct Interactive {
    /// Runs `work` on the calling thread with a context current that shares the renderer's objects.
    std::function<void(const std::function<void()>& work)> withSharedContext;
    /// Called from another thread when rendering again would give a better picture.
    std::function<void()> wake;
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

    /// Compiles and links every pass, also those that the current values would skip.
    Problems checkSurface(const ShaderPtr& shader);
    Problems checkEffect(const ShaderPtr& shader);

    /// The parameters that the compiler dropped from every program that has drawn `shader`.
    std::set<std::string> unusedParameters(const ShaderPtr& shader) const;
    /// The memory held in render targets.
    std::size_t bufferBytes() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// The picture as a PNG holds it: bytes, with straight alpha.
Image readPicture(const Rendered& rendered);
/// The stored values of a rectangle, exactly, as floats.
Image readFloats(const gl::Texture& texture, glm::ivec2 corner, glm::ivec2 size);

}  // namespace dapple
