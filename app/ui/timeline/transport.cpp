#include "ui/timeline/transport.hpp"

#include "scene/spelling.hpp"
#include "ui/actions.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

void drawActionButton(Lab& lab, Rect& bar, const char* glyph, const std::string& title,
                      ImU32 litTint = color::accent) {
    const Action& action = actionTitled(lab, title);
    placeInBar(bar, ImGui::GetFrameHeight(), px(2));
    if (litButton(glyph, title, isChecked(lab, action), litTint, tooltipOf(action)))
        lab.later(action.run);
}

/// `place` readies each field, and is given its name and the width that suits it in a bar.
void drawTimingFields(Lab& lab, const std::function<void(const char*, float)>& place) {
    Timeline& timeline = lab.scene().timeline;
    place("duration", px(54));
    numberField("duration", timeline.duration,
                {.limits = Range{0.125f, 1e6f}, .speed = 0.1, .unit = " s"});
    tooltip("Duration");
    place("repeat", px(102));
    enumDropDown("repeat", timeline.repeat, spellingsOf(Repeat{}));
    tooltip("What happens at the end");
    place("frame rate", px(58));
    numberField("fps", timeline.framesPerSecond,
                {.limits = Range{1, limits::mostFps}, .speed = 1, .unit = " fps"});
    tooltip("Frame rate, for stepping, snapping and captures");
    place("speed", px(46));
    numberField("speed", lab.playback.speed,
                {.slider = Range{0.125f, 8},
                 .limits = Range{1.0f / 128, 100},
                 .logarithmic = true,
                 .unit = "×",
                 .filled = false});
    tooltip("Playback speed");
}

void drawTiming(Lab& lab, Rect& bar) {
    if (bar.size().x >= px(276))
        return drawTimingFields(
            lab, [&](const char* /*name*/, float width) { placeInBar(bar, width, px(4)); });
    placeInBar(bar, ImGui::GetFrameHeight());
    if (iconButton(icon::more, "Timing", color::label, "Duration, repeat, frame rate and speed"))
        ImGui::OpenPopup("timing");
    if (!beginPopupAt("timing", itemRect(), px(230))) return;
    drawTimingFields(lab, [](const char* name, float /*width*/) { rowLabel(name); });
    ImGui::EndPopup();
}

}  // namespace

void drawTransport(Lab& lab, Rect bar) {
    const float pitch = ImGui::GetFrameHeight() + px(2);
    drawActionButton(lab, bar, icon::rewind, "Rewind");
    drawActionButton(lab, bar, icon::stepBack, "Step back");
    drawActionButton(lab, bar, lab.playing() ? icon::pause : icon::play, "Play");
    drawActionButton(lab, bar, icon::stepForward, "Step forward");
    bar.takeLeft(px(6));
    placeInBar(bar, px(68));
    double time = lab.playback.time;
    if (numberField("time", time, {.limits = Range{0, 1e9f}, .speed = 0.02, .unit = " s"}))
        lab.playback.seek(ImGui::IsMouseDragging(0) ? nearestFrame(lab.scene().timeline, time)
                                                    : time);
    tooltip(fmt::format("The playhead, at frame {:.0f}",
                        lab.playback.time * lab.scene().timeline.framesPerSecond));
    drawFitted("/", bar.takeLeft(px(16)), color::dim, 0.5f);

    Rect right = bar.size().x > 5 * pitch + px(8) ? bar.takeRight(4 * pitch + px(6)) : Rect{};
    drawTiming(lab, bar);
    if (right == Rect{}) return;
    drawActionButton(lab, right, icon::camera, "Key the camera");
    drawActionButton(lab, right, icon::record, "Auto-key", color::error);
    right.takeLeft(px(8));
    drawActionButton(lab, right, "K", "Run keyed tracks", color::keyed);
    drawActionButton(lab, right, "T", "Run expression tracks", color::keyed);
}

}  // namespace dapple
