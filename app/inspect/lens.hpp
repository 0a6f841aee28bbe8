// Renders what lies inside a scene's picture, with an unfused plan and a renderer of its own.
#pragma once

#include "import/library.hpp"
#include "inspect/derived_scenes.hpp"
#include "inspect/value_picture.hpp"
#include "render/renderer.hpp"

namespace dapple {

struct Sight {
    /// Ready to show. Its picture is null if there is nothing to see, or none yet.
    Rendered shown;
    /// The numbers behind the picture, unless they are its own pixels.
    std::optional<ValuePicture> values;
    std::string caption;
};

/// Needs its OpenGL context current from construction to destruction.
class Lens {
public:
    explicit Lens(Library& library, std::optional<Interactive> interactive = {});

    /// The picture after the first `effectCount` entries of the stack.
    Sight stage(const Scene& scene, const FrameInput& input, std::size_t effectCount);
    Sight depth(const Scene& scene, const FrameInput& input);
    Sight normals(const Scene& scene, const FrameInput& input);
    /// Fails if the line is not run, or the expression or a shader before it does not compile.
    Sight probe(const Scene& scene, const FrameInput& input, const Probe& probe);
    /// Marks the NaNs and infinities of the first stage that has any, which the caption names.
    Sight nonFinite(const Scene& scene, const FrameInput& input);
    Sight overlays(const Scene& scene, const FrameInput& input, MeshOverlays overlays);

private:
    Rendered render(const Scene& scene, const FrameInput& input, PlanOptions plan);

    Library& library_;
    DerivedShaders shaders_;
    std::optional<Interactive> interactive_;
    /// A renderer keeps the feedback of one plan, so with feedback each stage has its own.
    std::map<std::size_t, Renderer> renderers_;
};

}  // namespace dapple
