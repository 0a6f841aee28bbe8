// The value of a setting at a time.
#pragma once

#include "scene/scene.hpp"

namespace dapple {

/// The times that tracks are read at, which differ while one kind is switched off.
struct TrackTime {
    double keys = 0;
    double formulas = 0;
};

TrackTime trackTime(const Timeline& timeline, double time);

/// Fails on a bad expression.
Numbers formulaAt(const Formula& formula, double time);
/// Keeps the order, and replaces a key at the same time.
void setKey(Keys& keys, Key key);
bool isTrack(const Setting& setting);

/// Whether `count` numbers make a whole value. A colour may leave out its alpha.
bool fitsParameter(const Parameter& parameter, std::size_t count);
/// Such as "3 numbers", for messages.
std::string describeShape(const Parameter& parameter);

/// Always has the parameter's shape: a setting of another type or length is adapted, or passed
/// over for the initial value. Switches and lists step. Fails on a bad expression.
Value valueAt(const Parameter& parameter, const Settings& settings, TrackTime time);

/// The value of each parameter. A bad expression gives the initial value and a problem.
Values valuesAt(std::span<const Parameter> parameters, const Settings& settings, TrackTime time,
                Problems& problems);

}  // namespace dapple
