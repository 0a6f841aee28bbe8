#include "ui/inspection/lens_view.hpp"

namespace dapple {

bool SceneWatch::changed(Lab& lab) {
    std::vector<ShaderPtr> shaders = lab.shadersInUse();
    const FrameInput& input = lab.preview.input;
    if (!lab.preview.rendered.changed && shaders == shaders_ && input.size == size_ &&
        input.time == time_ && lab.scene() == scene_)
        return false;
    scene_ = lab.scene();
    shaders_ = std::move(shaders);
    size_ = input.size;
    time_ = input.time;
    return true;
}

void LensView::update(Lab& lab, Hash what, const Look& look) {
    // What the preview would not run must not be run here either.
    if (lab.preview.halted || lab.preview.rendered.refusedRunaway) return hide();
    if (!watch_.changed(lab) && finished_ == what) return;
    if (!lens_) lens_ = std::make_unique<Lens>(lab.library, lab.preview.interactive);
    const FrameInput input = shrunk(lab.preview.input, lab.preview.divisor);
    Result<Sight> seen = attempt([&] { return look(*lens_, lab.scene(), input); });
    const bool done = !seen.value || seen.value->shown.progress >= 1;
    finished_ = done ? std::optional{what} : std::nullopt;
    problems_ = seen.problems;
    if (done)
        sight_ = std::move(seen.value).value_or(Sight{});
    else
        keepWorking(lab);
}

void keepWorking(Lab& lab) {
    lab.inspection.unfinished = true;
    lab.wakeIn(0.03);
}

}  // namespace dapple
