// Selecting keys, and what can be done to a selection.
#pragma once

#include <set>

#include "editor/track_list.hpp"

namespace dapple {

/// The times of the selected keys. No track has an empty set.
using KeySelection = std::map<TrackId, std::set<double>>;

bool isSelected(const KeySelection& selection, const TrackId& track, double time);
void toggleSelected(KeySelection& selection, const TrackId& track, double time);
void selectTrack(Scene& scene, KeySelection& selection, const TrackId& track);
/// Forgets the keys that other edits, or an undo, have taken away.
void pruneSelection(Scene& scene, KeySelection& selection);
/// Valid until the scene changes shape.
std::vector<Key*> selectedKeys(Scene& scene, const KeySelection& selection);
double earliestTime(const KeySelection& selection);

/// A track that loses its last key keeps that key's value.
void deleteKeys(Scene& scene, const KeySelection& selection);

/// The time of the nearest key after `time`, or before it, on any of the tracks.
std::optional<double> neighbourKey(Scene& scene, std::span<const Track> tracks, double time,
                                   bool forward);

/// One gesture that moves keys. Each step starts again from how the tracks were, so a key is
/// replaced only if another is dropped on it, and not when another passes over it.
class KeyDrag {
public:
    KeyDrag(Scene& scene, KeySelection selection);

    /// Moves the key that was at `from` to `to`, and the others with it; none passes time 0. Keys
    /// that were on frames stay on frames. Gives the selection as it now is.
    KeySelection moveTo(Scene& scene, double from, double to) const;

private:
    KeySelection selection_;
    std::map<TrackId, Keys> before_;
};

class KeyClipboard {
public:
    bool empty() const { return copied_.empty(); }
    void copy(Scene& scene, const KeySelection& selection);
    /// Puts the earliest key at `time`, and gives the new keys. The keys of a single track go to
    /// `target`, if there is one; else each returns to the parameter of the same name, even in
    /// another scene. Fails, and changes nothing, if any has no place.
    KeySelection paste(Scene& scene, double time, const Track* target) const;

private:
    struct Copied {
        TrackId track;
        std::string ownerName;
        Keys keys;
    };

    static TrackId homeOf(const Scene& scene, const Copied& copied);

    std::vector<Copied> copied_;
    double start_ = 0;
};

}  // namespace dapple
