// The Playback menu: playing, stepping, keying the camera and holding tracks.
#include "editor/key_edits.hpp"
#include "editor/keying.hpp"
#include "editor/slider_scale.hpp"
#include "ui/features.hpp"
#include "ui/lab.hpp"
#include "ui/widgets/icons.hpp"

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
    lab.show(tab::timeline);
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

}  // namespace

void addPlaybackActions(Lab& lab) {
    Action play = playbackAction("Play", 0, "P", togglePlaying, &Lab::playing);
    play.toolbarIcon = icon::play;
    play.checkedIcon = icon::pause;
    const Task autoKey = [](Lab& current) { current.playback.autoKey = !current.playback.autoKey; };
    lab.workbench.actions.insert(
        lab.workbench.actions.end(),
        {play, playbackAction("Rewind", 0, "Home", rewindPlayhead),
         playbackAction("Step back", 1, ",", stepFrames(-1)),
         playbackAction("Step forward", 1, ".", stepFrames(1)),
         playbackAction("Previous key", 1, "Shift+,", jumpToKey(false)),
         playbackAction("Next key", 1, "Shift+.", jumpToKey(true)),
         playbackAction("Key the camera", 2, "Shift+K", keyTheCamera),
         playbackAction("Auto-key", 2, "Shift+A", autoKey,
                        [](const Lab& current) { return current.playback.autoKey; }),
         playbackAction("Run keyed tracks", 3, "K",
                        toggleHold(&Timeline::keysHeldAt, "Keyed tracks"),
                        runsFree(&Timeline::keysHeldAt)),
         playbackAction("Run expression tracks", 3, "T",
                        toggleHold(&Timeline::formulasHeldAt, "Expression tracks"),
                        runsFree(&Timeline::formulasHeldAt))});
}

}  // namespace dapple
