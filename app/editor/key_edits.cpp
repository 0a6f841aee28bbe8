#include "editor/key_edits.hpp"

#include <algorithm>
#include <cmath>

#include "base/limits.hpp"
#include "editor/edits.hpp"
#include "editor/keying.hpp"
#include "editor/playback.hpp"

namespace dapple {
namespace {

/// Sums of frame times miss the frame by a rounding error, which would show in the scene's file.
double shiftedTime(double time, double shift, const Timeline& timeline) {
    const double moved = time + shift;
    const double frame = nearestFrame(timeline, moved);
    return shift != 0 && std::abs(frame - moved) < 1e-9 ? frame : moved;
}

/// Adds `arriving`, shifted, in place of the keys that they land on. Gives their new times.
std::set<double> landKeys(Keys& keys, Keys arriving, double shift, const Timeline& timeline) {
    std::set<double> times;
    for (Key& key : arriving) key.time = shiftedTime(key.time, shift, timeline);
    std::erase_if(keys, [&](const Key& key) { return keyAt(arriving, key.time) != nullptr; });
    for (Key& key : arriving) {
        times.insert(key.time);
        setKey(keys, std::move(key));
    }
    return times;
}

/// Removes the keys at `times`, and gives them.
Keys takeKeys(Keys& keys, const std::set<double>& times) {
    const auto chosen = [&](const Key& key) { return times.contains(key.time); };
    Keys taken;
    std::ranges::copy_if(keys, std::back_inserter(taken), chosen);
    std::erase_if(keys, chosen);
    return taken;
}

}  // namespace

bool isSelected(const KeySelection& selection, const TrackId& track, double time) {
    const auto found = selection.find(track);
    return found != selection.end() && found->second.contains(time);
}

void toggleSelected(KeySelection& selection, const TrackId& track, double time) {
    std::set<double>& times = selection[track];
    if (!times.insert(time).second) times.erase(time);
    if (times.empty()) selection.erase(track);
}

void selectTrack(Scene& scene, KeySelection& selection, const TrackId& track) {
    if (const Keys* keys = keysFor(scene, track))
        for (const Key& key : *keys) selection[track].insert(key.time);
}

void pruneSelection(Scene& scene, KeySelection& selection) {
    for (auto& [track, times] : selection) {
        const Keys* keys = keysFor(scene, track);
        std::erase_if(times, [keys](double time) {
            return keys == nullptr || !std::ranges::binary_search(*keys, time, {}, &Key::time);
        });
    }
    std::erase_if(selection, [](const auto& entry) { return entry.second.empty(); });
}

std::vector<Key*> selectedKeys(Scene& scene, const KeySelection& selection) {
    std::vector<Key*> found;
    for (const auto& [track, times] : selection)
        if (Keys* keys = keysFor(scene, track))
            for (Key& key : *keys)
                if (times.contains(key.time)) found.push_back(&key);
    return found;
}

double earliestTime(const KeySelection& selection) {
    double earliest = INFINITY;
    for (const auto& [track, times] : selection) earliest = std::min(earliest, *times.begin());
    return earliest;
}

void deleteKeys(Scene& scene, const KeySelection& selection) {
    for (const auto& [track, times] : selection) {
        Keys* keys = keysFor(scene, track);
        if (!keys) continue;
        const Keys taken = takeKeys(*keys, times);
        if (keys->empty() && !taken.empty()) *settingFor(scene, track) = taken.front().value;
    }
}

std::optional<double> neighbourKey(Scene& scene, std::span<const Track> tracks, double time,
                                   bool forward) {
    const double sign = forward ? 1 : -1;
    std::optional<double> nearest;
    for (const Track& track : tracks)
        if (const Keys* keys = keysFor(scene, track.id))
            for (const Key& key : *keys)
                if (sign * key.time > sign * time &&
                    (!nearest || sign * key.time < sign * *nearest))
                    nearest = key.time;
    return nearest;
}

KeyDrag::KeyDrag(Scene& scene, KeySelection selection) : selection_{std::move(selection)} {
    pruneSelection(scene, selection_);
    for (const auto& [track, times] : selection_) before_[track] = *keysFor(scene, track);
}

KeySelection KeyDrag::moveTo(Scene& scene, double from, double to) const {
    const double shift = std::max(to - from, std::min(-earliestTime(selection_), 0.0));
    KeySelection moved;
    for (const auto& [track, times] : selection_) {
        Keys* keys = keysFor(scene, track);
        if (!keys) continue;
        *keys = before_.at(track);
        moved[track] = landKeys(*keys, takeKeys(*keys, times), shift, scene.timeline);
    }
    return moved;
}

void KeyClipboard::copy(Scene& scene, const KeySelection& selection) {
    if (selection.empty()) return;
    copied_.clear();
    start_ = earliestTime(selection);
    for (const auto& [track, times] : selection) {
        const Keys* original = keysFor(scene, track);
        Keys keys = original ? *original : Keys{};
        if (Keys taken = takeKeys(keys, times); !taken.empty())
            copied_.push_back({track, nameOf(scene, track.owner), std::move(taken)});
    }
}

TrackId KeyClipboard::homeOf(const Scene& scene, const Copied& copied) {
    std::vector<Owner> owners = ownersOf(scene);
    if (stillExists(scene, copied.track.owner)) owners.insert(owners.begin(), copied.track.owner);
    for (const Owner owner : owners)
        if (owner.kind == copied.track.owner.kind && nameOf(scene, owner) == copied.ownerName)
            return {owner, copied.track.name, copied.track.overrides};
    fail({}, "the keys were copied from '{}', which is not in the scene", copied.ownerName);
}

KeySelection KeyClipboard::paste(Scene& scene, double time, const Track* target) const {
    Scene changed = scene;
    KeySelection pasted;
    if (copied_.size() > 1 || (target && !keysFor(scene, target->id))) target = nullptr;
    for (const Copied& copied : copied_) {
        const TrackId track = target ? target->id : homeOf(scene, copied);
        const std::size_t count = copied.keys.front().value.size();
        if (target && track != copied.track && !fitsParameter(target->parameter, count))
            fail({}, "{} takes {}, and the copied keys have {}", target->title(),
                 describeShape(target->parameter), count);
        if (std::get_if<Formula>(settingFor(changed, track)))
            fail({}, "{} follows an expression, so it cannot take keys", track.name);
        if (!keysFor(changed, track)) (*settingsFor(changed, track))[track.name] = Keys{};
        Keys& keys = *keysFor(changed, track);
        pasted[track] = landKeys(keys, copied.keys, time - start_, scene.timeline);
        if (keys.size() > limits::keys) fail({}, "a track holds at most {} keys", limits::keys);
    }
    scene = std::move(changed);
    return pasted;
}

}  // namespace dapple
