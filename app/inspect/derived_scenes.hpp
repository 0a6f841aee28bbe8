// Scenes whose picture is a view into another scene.
#pragma once

#include "glsl/probe.hpp"
#include "inspect/derived_shaders.hpp"

namespace dapple {

/// Its raw floats hold the probed value, from the last view or else the first effect that runs the
/// probe's line. Fails if none does.
Scene probedScene(const Scene& scene, const Probe& probe, DerivedShaders& shaders);

struct MeshOverlays {
    bool wireframe = false;
    bool normals = false;
    bool grid = false;
    bool operator==(const MeshOverlays&) const = default;
};

/// Lines on a transparent background, which follow the surfaces' own vertex stages. `lines` is the
/// surface that draws them.
Scene overlayScene(const Scene& scene, MeshOverlays overlays, const ShaderPtr& lines,
                   DerivedShaders& shaders);

}  // namespace dapple
