#include "ui/capturing/capture_status.hpp"

#include <algorithm>

#include "ui/lab.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {

void drawCaptureProgress(Lab& lab, Captures& captures) {
    const std::optional<CaptureProgress> progress = captures.progress();
    if (!progress) return;
    const float height = ImGui::GetFrameHeight();
    const Rect area = lab.preview.area;
    const float left = std::max(area.centre().x - px(160), area.min.x);
    Rect card{{left, area.min.y + px(14)}, {left + px(320), area.min.y + px(30) + height}};
    fillRect(card, color::raised, px(8));
    card = card.inset({px(12), px(6)});
    Rect bar = card.takeBottom(px(3));
    fillRect(bar, color::hover);
    fillRect(bar.takeLeft(bar.size().x * static_cast<float>(progress->share)), color::accent);
    ImGui::SetCursorScreenPos(toImGui(card.takeRight(height).min));
    if (iconButton(icon::close, "Cancel the capture"))
        lab.later([&captures](Lab& current) { captures.cancel(current); });
    drawFitted("Capturing: " + progress->status, card, color::text);
    nameRect("capturing", card, progress->status);
}

void guardRunningCaptures(Lab& lab, Captures& captures, const Task& proceed) {
    captures.finishSnapshots(lab);
    if (!captures.progress()) return proceed(lab);
    lab.dialogs.ask({"Stop the capture?",
                     "A capture is still running. Closing now cancels it.",
                     {{"Stop and close", proceed}, {"Keep capturing", {}}}});
}

}  // namespace dapple
