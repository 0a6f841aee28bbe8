// What a control does to its setting: changing it, keying it, and turning it into an expression.
#pragma once

#include "scene/tracks.hpp"

namespace dapple {

/// The key at `time`, give or take a typist's rounding; or null.
Key* keyAt(Keys& keys, double time);

/// A keyed setting gets a key at `time`, as does any number with `autoKey`; then it gives true.
/// A track that auto-key starts also keeps the old value at time 0, or nothing would move.
/// An expression is kept, since a stray drag must not destroy it.
bool assignValue(Settings& settings, const Parameter& parameter, Value value, double time,
                 bool autoKey);

/// Changes the camera from one value of cameraParameters() to another. Once it has keys, its pose
/// is keyed as a whole, so that a pan here does not spoil the shots keyed elsewhere.
bool assignCamera(Settings& camera, const Values& before, const Values& after, double time,
                  bool autoKey);
/// Keys the eye, the target and whatever else of the camera has keys, as they are at `time`.
void keyCamera(Settings& camera, TrackTime time);

/// Keys the value that the parameter has at `time`, in place of any expression.
void addKey(Settings& settings, const Parameter& parameter, TrackTime time);
/// Both start from the value at `time`, so that the picture does not jump.
void makeFormula(Settings& settings, const Parameter& parameter, TrackTime time);
void makeFixed(Settings& settings, const Parameter& parameter, TrackTime time);

}  // namespace dapple
