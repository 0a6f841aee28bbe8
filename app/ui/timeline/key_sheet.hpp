// What the parts of the Timeline panel share: its state, and the keys that are in sight.
#pragma once

#include "editor/axis.hpp"
#include "editor/key_edits.hpp"
#include "ui/lab.hpp"
#include "ui/widgets/theme.hpp"

namespace dapple {

/// Where a key, or in the curve view one component of it, can be taken hold of.
struct KeyHandle {
    const Track* track = nullptr;
    double time = 0;
    Curve curve = Curve::Spline;
    glm::vec2 position{0};
    std::size_t component = 0;
    ImU32 tint = color::keyed;
};

struct KeySheet {
    KeySelection selection;
    KeyClipboard clipboard;
    std::optional<TrackId> chosen;  ///< The track that the curve view shows, and a paste goes to.
    bool curves = false;
    bool snaps = true;
    bool focused = false;
    std::optional<Span> zoom;  ///< Without one, the view fits the duration and the keys.

    // Worked out anew in each frame. The axes stand still during a drag.
    std::vector<Track> tracks;
    Axis time;
    Axis value;  ///< Of the curve view.
    std::vector<KeyHandle> handles;

    /// Null when there are no tracks.
    const Track* chosenTrack() const;
    double snapped(const Lab& lab, double seconds) const;
};

/// Each paints `area` and fills `sheet.handles`. `top` is where the first track's row starts.
void drawDopeSheet(Lab& lab, KeySheet& sheet, Rect area, float top);
void drawCurves(Lab& lab, KeySheet& sheet, Rect area, bool holdAxis);
float trackRowHeight();
/// What the curve view takes from the left of its area.
float valueScaleWidth();

void copyKeys(Lab& lab, KeySheet& sheet);
void cutKeys(Lab& lab, KeySheet& sheet);
void pasteKeys(Lab& lab, KeySheet& sheet);
void deleteSelectedKeys(Lab& lab, KeySheet& sheet);
void selectAllKeys(Lab& lab, KeySheet& sheet);

/// Clicking, dragging and boxing keys, alike in both views.
class KeyGestures {
public:
    /// `pointed` is the track that a new key at the pointer would belong to, or null.
    void run(Lab& lab, KeySheet& sheet, Rect area, const Track* pointed);
    bool dragging() const { return drag_.has_value(); }

private:
    void press(Lab& lab, KeySheet& sheet, const KeyHandle* handle, const Track* pointed);
    void dragKeys(Lab& lab, KeySheet& sheet) const;
    void dragBox(KeySheet& sheet) const;
    void drawMenu(Lab& lab, KeySheet& sheet) const;

    std::optional<KeyDrag> drag_;
    KeyHandle grabbed_;  ///< Its `track` is stale after the frame of the press.
    std::optional<KeySelection> beforeBox_;
    std::optional<glm::vec2> menuPoint_;  ///< Where the menu was opened, if on a track.
};

/// The strip in which the selected keys are typed in, or the chosen track's expression.
class KeyBar {
public:
    void draw(Lab& lab, KeySheet& sheet, Rect bar);

private:
    void drawTime(Lab& lab, KeySheet& sheet, Rect& bar);

    std::optional<KeyDrag> drag_;
    double dragStart_ = 0;
};

}  // namespace dapple
