#include "ui/transport.hpp"

#include "editor/key_edits.hpp"
#include "editor/keying.hpp"
#include "editor/slider_scale.hpp"
#include "scene/spelling.hpp"
#include "ui/features.hpp"
#include "ui/widget_map.hpp"
#include "ui/widgets.hpp"

namespace dapple {
namespace {

using Hold = std::optional<double> Timeline::*;

void togglePlaying(Lab& lab) {
    if (lab.playing())
        lab.playback.pause(lab.scene().timeline);
    else
        lab.playback.play(lab.scene().timeline);
}

void rewindPlayhead(Lab& lab) {
    lab.playback.time = 0;
    lab.playback.returning = false;
}

Task stepFrames(int count) {
    return [count](Lab& lab) { lab.playback.step(count, lab.scene().timeline); };
}

Task jumpToKey(bool forward) {
    return [forward](Lab& lab) {
        const std::vector<Track> tracks = tracksOf(lab.scene(), lab.library);
        if (const auto time = neighbourKey(lab.scene(), tracks, lab.playback.time, forward))
            lab.playback.seek(*time);
    };
}

Task toggleHold(Hold hold, const char* kind) {
    return [hold, kind](Lab& lab) {
        std::optional<double>& heldAt = lab.scene().timeline.*hold;
        heldAt = heldAt ? std::nullopt : std::optional{lab.playback.time};
        lab.notices.tell(heldAt ? fmt::format("{} hold at {} s", kind, shortNumber(*heldAt, 4))
                                : fmt::format("{} run again", kind));
    };
}

Condition runsFree(Hold hold) {
    return [hold](const Lab& lab) { return !(lab.scene().timeline.*hold); };
}

void keyTheCamera(Lab& lab) {
    lab.playback.pause(lab.scene().timeline);
    keyCamera(lab.scene().views[mainView(lab.scene())].camera, lab.trackTime());
    lab.show("Timeline");
}

Action playbackAction(const char* title, int group, const char* shortcut, Task run,
                      Condition checked = {}) {
    return {.title = title,
            .menu = Menu::Playback,
            .group = group,
            .shortcuts = {shortcut},
            .run = std::move(run),
            .checked = std::move(checked),
            .repeats = group == 1};
}

/// The bar's buttons are the menu's items, found by their titles.
void drawActionButton(Lab& lab, Rect& bar, const char* glyph, const std::string& title,
                      ImU32 litTint = color::accent) {
    const Action& action = *std::ranges::find(lab.workbench.actions, title, &Action::title);
    placeInBar(bar, ImGui::GetFrameHeight(), px(2));
    if (litButton(glyph, title, action.checked && action.checked(lab), litTint,
                  fmt::format("{}  ({})", title, action.shortcuts.front())))
        lab.later(action.run);
}

/// `place` readies each field, and is given its name and the width that suits it in a bar.
void drawTimingFields(Lab& lab, const std::function<void(const char*, float)>& place) {
    Timeline& timeline = lab.scene().timeline;
    place("duration", px(54));
    numberField("duration", timeline.duration,
                {.limits = Range{0.125f, 1e6f}, .speed = 0.1, .unit = " s"});
    tooltip("Duration");
    place("repeat", px(92));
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
    if (bar.size().x >= px(266))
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

void placeInBar(Rect& bar, float width, float gap) {
    const Rect slot = bar.takeLeft(width + gap);
    ImGui::SetCursorScreenPos(
        {slot.min.x, std::round(slot.centre().y - ImGui::GetFrameHeight() / 2)});
    ImGui::SetNextItemWidth(width);
}

bool litButton(const char* glyph, std::string_view name, bool on, ImU32 tint,
               std::string_view help) {
    const bool clicked = hotSpot(name, glm::vec2{ImGui::GetFrameHeight()});
    const bool hovered = ImGui::IsItemHovered();
    if (on || hovered)
        fillRect(itemRect(), on ? color::withAlpha(tint, hovered ? 0.3f : 0.16f) : color::hover,
                 px(5));
    const ImU32 plain = hovered ? color::text : color::label;
    drawFitted(glyph, itemRect(), on ? tint : plain, 0.5f);
    nameItem(name, on ? "1" : "0");
    tooltip(help);
    return clicked;
}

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

void addPlaybackActions(Lab& lab) {
    Action play = playbackAction("Play", 0, "P", togglePlaying, &Lab::playing);
    play.toolbarIcon = icon::play;
    const Task autoKey = [](Lab& open) { open.playback.autoKey = !open.playback.autoKey; };
    lab.workbench.actions.insert(
        lab.workbench.actions.end(),
        {play, playbackAction("Rewind", 0, "Home", rewindPlayhead),
         playbackAction("Step back", 1, ",", stepFrames(-1)),
         playbackAction("Step forward", 1, ".", stepFrames(1)),
         playbackAction("Previous key", 1, "Shift+,", jumpToKey(false)),
         playbackAction("Next key", 1, "Shift+.", jumpToKey(true)),
         playbackAction("Key the camera", 2, "Shift+K", keyTheCamera),
         playbackAction("Auto-key", 2, "Shift+A", autoKey,
                        [](const Lab& open) { return open.playback.autoKey; }),
         playbackAction("Run keyed tracks", 3, "K",
                        toggleHold(&Timeline::keysHeldAt, "Keyed tracks"),
                        runsFree(&Timeline::keysHeldAt)),
         playbackAction("Run expression tracks", 3, "T",
                        toggleHold(&Timeline::formulasHeldAt, "Expression tracks"),
                        runsFree(&Timeline::formulasHeldAt))});
}

}  // namespace dapple
