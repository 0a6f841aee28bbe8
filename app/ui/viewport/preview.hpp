// The picture in the viewport: what it is rendered from, and how sharply.
#pragma once

#include "editor/resolution.hpp"
#include "render/renderer.hpp"
#include "ui/widgets/rect.hpp"

namespace dapple {

struct Lab;

struct Preview {
    Renderer renderer;
    Interactive interactive;  ///< For any further renderer of this window.
    RenderOptions options;

    /// The frame at full sharpness: what a capture or a probe of the viewport should render.
    FrameInput input;
    /// The latest picture, which may be smaller than `input.size` during a slow gesture. Its
    /// `picture` is null until the first frame is drawn.
    Rendered rendered;
    /// An `afterRender` task sets this each frame to show something else in the viewport.
    std::optional<Rendered> standIn;

    /// The size that the scene or its picture asks for, or else the viewport's.
    glm::ivec2 canvasSize{1};
    Rect area;                ///< The viewport.
    Rect picture;             ///< The part of it that the picture covers.
    bool hovered = false;     ///< The pointer is on the picture, and on no widget or menu.
    bool moving = false;      ///< The picture depends on the time.
    double milliseconds = 0;  ///< What the last render that drew anything took, until it was shown.
    Resolution resolution;
    int divisor = 1;          ///< `input.size` over the size of `rendered`.
    bool unfinished = false;  ///< A better picture is on its way.
    double finishedAt = 0;    ///< When it last was not.
    bool halted = false;      ///< The scene may hang, so an empty one is drawn in its place.
    bool dragged = false;     ///< The left button went down on the picture, and is still held.

    /// The pixel of `input.size`, from the bottom left, at a point of the window.
    glm::vec2 pixelAt(glm::vec2 point) const;
};

/// The same frame with its sides divided by `divisor`.
FrameInput shrunk(FrameInput input, int divisor);

/// Brings the preview up to date with the scene, the clock and the viewport.
void renderPreview(Lab& lab);
/// Drivers draw lazily, so a render's cost is known only once its frame has been shown.
void recordPreviewCost(Preview& preview, double seconds);

}  // namespace dapple
