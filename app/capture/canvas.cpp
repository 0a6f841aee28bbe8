#include "capture/canvas.hpp"

#include <climits>

#include "scene/owners.hpp"
#include "scene/properties.hpp"
#include "scene/tracks.hpp"

namespace dapple {

glm::ivec2 canvasSize(const Scene& scene, Library& library, glm::ivec2 otherwise) {
    if (scene.canvas.size) return *scene.canvas.size;
    if (scene.picture.empty()) return otherwise;
    return library.assets().picture({.source = scene.picture}).data->size;
}

FrameInput stillInput(const Scene& scene, Library& library, FrameInput input) {
    const glm::dvec2 enlarged = glm::dvec2{canvasSize(scene, library)} * double{scene.canvas.scale};
    input.time = scene.timeline.time;
    input.size = glm::clamp(glm::round(enlarged), 1.0, double{INT_MAX});
    input.mouse *= scene.canvas.scale / input.pixelScale;
    input.pixelScale = scene.canvas.scale;
    return input;
}

bool hasTransparentBackground(const Scene& scene) {
    const Value background = valueAt(*findParameter(viewParameters(), "background"),
                                     scene.views[mainView(scene)].settings,
                                     trackTime(scene.timeline, scene.timeline.time));
    return std::get<Numbers>(background).back() < 1;
}

void makeBackgroundTransparent(Scene& scene) {
    scene.views[mainView(scene)].settings["background"] = Numbers{0, 0, 0, 0};
}

}  // namespace dapple
