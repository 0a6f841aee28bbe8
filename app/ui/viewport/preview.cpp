#include "ui/viewport/preview.hpp"

#include <algorithm>

#include "capture/canvas.hpp"
#include "ui/lab.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

/// The picture has the viewport's pixels, but no more than a capture at `scale` would have.
void fitToViewport(Preview& preview, float scale) {
    const glm::vec2 canvas = preview.canvasSize;
    const glm::vec2 room = preview.area.size() / canvas;
    const float fit = std::min(room.x, room.y);
    const glm::vec2 shown = glm::max(glm::round(canvas * fit), 1.0f);
    const glm::vec2 corner = glm::floor(preview.area.centre() - shown / 2.0f);
    preview.picture = {corner, corner + shown};
    preview.input.size = glm::min(shown, glm::round(canvas * scale));
    preview.input.pixelScale = std::min(fit, scale);
}

}  // namespace

FrameInput shrunk(FrameInput input, int divisor) {
    input.size = glm::max(input.size / divisor, 1);
    input.pixelScale /= static_cast<float>(divisor);
    input.mouse /= static_cast<float>(divisor);
    return input;
}

glm::vec2 Preview::pixelAt(glm::vec2 point) const {
    const glm::vec2 share = (point - picture.min) / glm::max(picture.size(), 1.0f);
    return glm::vec2{share.x, 1 - share.y} * glm::vec2{input.size};
}

void renderPreview(Lab& lab) {
    Preview& preview = lab.preview;
    const bool held = ImGui::IsAnyMouseDown() || lab.now < lab.gestureUntil;
    const bool scrubbed = !lab.playback.playing && preview.input.time != lab.playback.time;
    const bool steering = held && (lab.document.midGesture() || scrubbed || preview.divisor > 1);
    preview.divisor = preview.resolution.divisor(steering && !preview.rendered.hasFeedback);

    // The field of view is vertical, so a picture taller than it is wide would lose its sides.
    const glm::vec2 room = preview.area.size();
    preview.canvasSize = canvasSize(lab.scene(), lab.library, {room.x, std::min(room.x, room.y)});
    fitToViewport(preview, std::max(lab.scene().canvas.scale, 1.0f));
    preview.input.time = lab.playback.time;
    preview.moving = preview.unfinished = preview.rendered.changed = false;  // Should it fail.
    const Scene empty;
    const Scene& scene = preview.halted ? empty : lab.scene();
    preview.rendered =
        preview.renderer.render(scene, shrunk(preview.input, preview.divisor), preview.options);
    preview.moving = preview.rendered.usesTime || hasRunningTracks(scene);
    preview.unfinished =
        preview.rendered.progress < 1 || !lab.library.assets().loadingFiles().empty();
    // A replay works while it is called. For work on other threads this only moves the bar.
    if (preview.unfinished) lab.wakeIn(preview.rendered.changed ? 0 : 0.1);
}

void recordPreviewCost(Preview& preview, double seconds) {
    if (!preview.rendered.changed || preview.unfinished) return;
    preview.milliseconds = 1000 * seconds;
    preview.resolution.record(preview.divisor, seconds);
}

}  // namespace dapple
