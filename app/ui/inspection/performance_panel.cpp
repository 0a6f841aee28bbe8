// The Performance panel: the passes of the plan, the effects that share each, and its time.
#include <algorithm>

#include "ui/features.hpp"
#include "ui/lab.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

bool samePass(const PassReport& a, const PassReport& b) {
    return a.name == b.name && a.kind == b.kind && a.size == b.size;
}

class PassTimes {
public:
    /// Timing makes the driver finish each pass in turn, so it is on only while someone looks.
    void prepare(Lab& lab) {
        RenderOptions& options = lab.preview.options;
        options.timePasses = lab.isShown(tab::performance);
        const bool untimed = std::ranges::count(passes_, 0.0, &PassReport::milliseconds) > 0;
        options.reuse = !(options.timePasses && untimed);
        if (!options.timePasses) passes_.clear();
    }

    /// A pass that was reused keeps the time of its last run.
    void record(Lab& lab) {
        if (!lab.preview.options.timePasses) return;
        std::vector<PassReport> passes = lab.preview.rendered.passes;
        for (std::size_t i = 0; i < passes.size(); ++i) {
            if (i >= passes_.size() || !samePass(passes[i], passes_[i])) continue;
            const double before = passes_[i].milliseconds;
            const bool smooth = before > 0 && lab.preview.moving && lab.playback.playing;
            if (!passes[i].ran) passes[i].milliseconds = before;
            if (passes[i].ran && smooth)
                passes[i].milliseconds = std::lerp(before, passes[i].milliseconds, 0.15);
        }
        passes_ = std::move(passes);
        const bool untimed = std::ranges::count(passes_, 0.0, &PassReport::milliseconds) > 0;
        if (untimed && lab.preview.options.reuse) lab.wakeIn(0);
    }

    void draw(Lab& lab) {
        double total = 0;
        for (const PassReport& pass : passes_) total += pass.milliseconds;
        ImGui::AlignTextToFramePadding();
        showText(fmt::format("{:.1f} ms in {} {}", total, passes_.size(),
                             passes_.size() == 1 ? "pass" : "passes"));
        ImGui::SameLine(0, px(14));
        showText(fmt::format("{:.1f} MiB of buffers",
                             static_cast<double>(lab.preview.renderer.bufferBytes()) / (1 << 20)),
                 color::dim);
        alignIconsRight(1);
        if (iconButton(icon::reset, "Run and time every pass again"))
            for (PassReport& pass : passes_) pass.milliseconds = 0;
        for (const PassReport& pass : passes_) drawPass(pass, total);
    }

private:
    static void drawPass(const PassReport& pass, double total) {
        ImGui::Dummy({ImGui::GetContentRegionAvail().x, ImGui::GetTextLineHeight() + px(2)});
        nameItem("pass", pass.name);
        tooltip(pass.name);
        Rect row = itemRect();
        const float width = row.size().x;
        drawFitted(fmt::format("{:.2f} ms", pass.milliseconds), row.takeRight(px(84)), color::text,
                   1);
        Rect bar = row.takeRight(width * 0.2f).inset({0, px(6)});
        fillRect(bar, color::field, px(3));
        if (total > 0)
            fillRect(bar.takeLeft(bar.size().x * static_cast<float>(pass.milliseconds / total)),
                     color::accent, px(3));
        if (width > px(480)) {
            drawFitted(fmt::format("{} × {}", pass.size.x, pass.size.y), row.takeRight(px(96)),
                       color::dim);
            drawFitted(pass.kind, row.takeRight(px(72)), color::dim);
        }
        row.takeRight(px(10));
        drawFitted(pass.name, row, color::label);
    }

    std::vector<PassReport> passes_;
};

}  // namespace

void addPerformancePanel(Lab& lab) {
    const auto times = std::make_shared<PassTimes>();
    lab.workbench.panels.push_back({.title = tab::performance,
                                    .icon = icon::speed,
                                    .draw = [times](Lab& current) { times->draw(current); }});
    lab.workbench.services.emplace_back([times](Lab& current) { times->prepare(current); });
    lab.workbench.afterRender.emplace_back([times](Lab& current) { times->record(current); });
}

}  // namespace dapple
