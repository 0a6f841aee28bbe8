// What a scene's canvas means in pixels.
#pragma once

#include "import/library.hpp"
#include "plan/frame_input.hpp"

namespace dapple {

constexpr glm::ivec2 usualCanvas{1280, 720};

/// Before enlargement: the scene's own size, or its picture's, or `otherwise`.
glm::ivec2 canvasSize(const Scene& scene, Library& library, glm::ivec2 otherwise = usualCanvas);

/// The frame of a still: the enlarged canvas at the scene's time, with the rest of `input`.
FrameInput stillInput(const Scene& scene, Library& library, FrameInput input = {});

/// Whether the picture can have alpha below 1 at the scene's time.
bool hasTransparentBackground(const Scene& scene);
void makeBackgroundTransparent(Scene& scene);

}  // namespace dapple
