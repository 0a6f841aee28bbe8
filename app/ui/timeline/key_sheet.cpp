#include "ui/timeline/key_sheet.hpp"

#include <algorithm>
#include <utility>

#include "editor/slider_scale.hpp"

namespace dapple {

const Track* KeySheet::chosenTrack() const {
    const auto found = chosen ? std::ranges::find(tracks, *chosen, &Track::id) : tracks.end();
    return found == tracks.end() ? nullptr : &*found;
}

double KeySheet::snapped(const Lab& lab, double seconds) const {
    seconds = std::max(seconds, 0.0);
    return snaps ? nearestFrame(lab.scene().timeline, seconds)
                 : std::round(roundedWithin(seconds, time.perPixel() / 2) * 1e6) / 1e6;
}

void copyKeys(Lab& lab, KeySheet& sheet) { sheet.clipboard.copy(lab.scene(), sheet.selection); }

void cutKeys(Lab& lab, KeySheet& sheet) {
    copyKeys(lab, sheet);
    deleteSelectedKeys(lab, sheet);
}

void pasteKeys(Lab& lab, KeySheet& sheet) {
    lab.playback.pause(lab.scene().timeline);
    sheet.selection = sheet.clipboard.paste(lab.scene(), lab.playback.time, sheet.chosenTrack());
    if (!sheet.selection.empty()) sheet.chosen = sheet.selection.begin()->first;
}

void deleteSelectedKeys(Lab& lab, KeySheet& sheet) {
    deleteKeys(lab.scene(), std::exchange(sheet.selection, {}));
}

void selectAllKeys(Lab& lab, KeySheet& sheet) {
    for (const Track& track : sheet.tracks) selectTrack(lab.scene(), sheet.selection, track.id);
}

}  // namespace dapple
