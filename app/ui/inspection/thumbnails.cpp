// The small picture after each effect in the stack. A click shows that stage in the viewport.
#include <chrono>
#include <utility>

#include "ui/features.hpp"
#include "ui/inspection/lens_view.hpp"
#include "ui/widgets/picture.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

/// Twice the height at which they are shown, so that fine patterns average out.
constexpr int thumbnailHeight = 64;

/// Thumbnails must not slow the picture. They wait for it to be finished, are redrawn only a few
/// times a second, and less often when they are slow.
class Thumbnails {
public:
    void update(Lab& lab) {
        if (!lab.isShown(tab::effects) || lab.scene().stack.empty() || lab.preview.halted) {
            lens_.reset();
            pictures_.clear();
            return;
        }
        if (lab.preview.rendered.refusedRunaway) return;  // Even a small frame of it would stall.
        if (!lens_) stale_ = true;
        if (watch_.changed(lab) && !std::exchange(stale_, true))
            dueAt_ = std::max(dueAt_, lab.now + 0.25);
        if (!stale_ || lab.preview.unfinished || ImGui::IsAnyMouseDown()) return;
        if (lab.now < dueAt_) return lab.wakeIn(dueAt_ - lab.now);
        const auto start = std::chrono::steady_clock::now();
        stale_ = !redraw(lab);
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
        dueAt_ = lab.now + (stale_ ? 0.05 : std::min(20 * spent.count(), 5.0));
        if (stale_) lab.wakeIn(dueAt_ - lab.now);
    }

    void draw(Lab& lab, std::size_t effect, glm::vec2 size) const {
        std::optional<std::size_t>& stage = lab.inspection.stage;
        const bool chosen = stage == effect + 1;
        if (hotSpot("thumbnail", size))
            lab.inspection.showStage(chosen ? std::nullopt : std::optional{effect + 1});
        const bool ready = effect < pictures_.size() && pictures_[effect].picture;
        nameItem("thumbnail", ready ? "ready" : "");
        const Rect box = itemRect();
        fillRect(box, color::backdrop);
        if (ready) {
            const glm::vec2 ratios = size / glm::vec2{pictures_[effect].picture->desc().size};
            const glm::vec2 share = ratios / std::max(ratios.x, ratios.y);
            drawPicture(pictures_[effect], box, {0.5f - share / 2.0f, 0.5f + share / 2.0f});
        }
        if (chosen || ImGui::IsItemHovered())
            ImGui::GetWindowDrawList()->AddRect(toImGui(box.min - px(1)), toImGui(box.max + px(1)),
                                                chosen ? color::accent : color::label, px(2), 0,
                                                px(2));
        tooltip(chosen ? "Show the whole stack again" : "Show the picture after this effect");
    }

private:
    /// Gives whether all of them are final.
    bool redraw(Lab& lab) {
        if (!lens_) lens_ = std::make_unique<Lens>(lab.library, lab.preview.interactive);
        const FrameInput& full = lab.preview.input;
        const FrameInput input = shrunk(full, std::max(full.size.y / thumbnailHeight, 1));
        pictures_.resize(lab.scene().stack.size());
        for (std::size_t i = 0; i < pictures_.size(); ++i) {
            const Rendered rendered = lens_->stage(lab.scene(), input, i + 1).shown;
            if (rendered.progress < 1) return false;
            pictures_[i] = rendered;
        }
        return true;
    }

    std::unique_ptr<Lens> lens_;
    SceneWatch watch_;
    std::vector<Rendered> pictures_;
    bool stale_ = false;
    double dueAt_ = 0.25;
};

}  // namespace

void addThumbnails(Lab& lab) {
    const auto thumbnails = std::make_shared<Thumbnails>();
    lab.workbench.afterRender.emplace_back(
        [thumbnails](Lab& current) { thumbnails->update(current); });
    lab.workbench.effectThumbnail = [thumbnails](Lab& current, std::size_t effect, glm::vec2 size) {
        thumbnails->draw(current, effect, size);
    };
}

}  // namespace dapple
