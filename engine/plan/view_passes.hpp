// Plans the passes that draw the scene's objects.
#pragma once

#include "plan/planning.hpp"

namespace dapple {

struct SceneDrawing {
    PictureId picture = 0;
    std::vector<const FrameView*> views;  ///< Those of the last pass that draws the picture.
    std::vector<BufferNames> materialBuffers;
    BufferNames viewBuffers;
};

SceneDrawing planViews(Planning& planning);

/// Draws the picture's objects again, as eye-space normal and depth. A pass of its own needs no
/// multisampled float buffer, and the compiler drops the shading from it.
PictureId planGeometry(Planning& planning, const SceneDrawing& scene);

}  // namespace dapple
