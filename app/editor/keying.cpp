#include "editor/keying.hpp"

#include <algorithm>
#include <set>

#include "base/limits.hpp"
#include "scene/properties.hpp"

namespace dapple {
namespace {

template <class Kind>
Kind* settingAs(Settings& settings, const std::string& name) {
    const auto found = settings.find(name);
    return found == settings.end() ? nullptr : std::get_if<Kind>(&found->second);
}

Numbers shownNumbers(const Settings& settings, const Parameter& parameter, TrackTime time) {
    return std::get<Numbers>(attempt([&] {
                                 return valueAt(parameter, settings, time);
                             }).value.value_or(parameter.initial));
}

/// A key that is there keeps its curve; a new one continues that of the key before it.
void putKey(Keys& keys, double time, Numbers value) {
    if (Key* key = keyAt(keys, time)) {
        key->value = std::move(value);
    } else if (keys.size() < limits::keys) {
        const auto next = std::ranges::upper_bound(keys, time, {}, &Key::time);
        const Curve curve = next == keys.begin() ? Curve::Spline : std::prev(next)->curve;
        keys.insert(next, {time, std::move(value), curve});
    }
}

bool isPartOfPose(const Parameter& parameter) {
    return parameter.name == "eye" || parameter.name == "target";
}

}  // namespace

Key* keyAt(Keys& keys, double time) {
    constexpr double slack = 0.49 / limits::mostFps;
    const auto found = std::ranges::lower_bound(keys, time - slack, {}, &Key::time);
    return found != keys.end() && found->time <= time + slack ? &*found : nullptr;
}

bool assignValue(Settings& settings, const Parameter& parameter, Value value, double time,
                 bool autoKey) {
    const std::string& name = parameter.name;
    if (auto* texture = std::get_if<TextureRef>(&value)) {
        settings[name] = std::move(*texture);
        return false;
    }
    if (settingAs<Formula>(settings, name)) return false;
    if (autoKey && !parameter.momentary && !settingAs<Keys>(settings, name))
        addKey(settings, parameter, {});
    auto* keys = settingAs<Keys>(settings, name);
    if (keys)
        putKey(*keys, time, std::get<Numbers>(std::move(value)));
    else
        settings[name] = std::get<Numbers>(std::move(value));
    return keys != nullptr;
}

bool assignCamera(Settings& camera, const Values& before, const Values& after, double time,
                  bool autoKey) {
    if (before == after) return false;
    std::set<double> shots;
    for (const Parameter& parameter : cameraParameters())
        if (const auto* keys = settingAs<Keys>(camera, parameter.name);
            keys && isPartOfPose(parameter))
            for (const Key& key : *keys) shots.insert(key.time);
    const bool posed = autoKey || !shots.empty();

    bool keyed = false;
    for (const Parameter& parameter : cameraParameters()) {
        const std::string& name = parameter.name;
        if (after.at(name) == before.at(name) && !(posed && isPartOfPose(parameter))) continue;
        if (!settingAs<Keys>(camera, name) && !settingAs<Formula>(camera, name))
            for (const double shot : shots) addKey(camera, parameter, {shot, shot});
        keyed = assignValue(camera, parameter, after.at(name), time, autoKey) || keyed;
    }
    return keyed;
}

void keyCamera(Settings& camera, TrackTime time) {
    for (const Parameter& parameter : cameraParameters())
        if (settingAs<Keys>(camera, parameter.name) ||
            (isPartOfPose(parameter) && !settingAs<Formula>(camera, parameter.name)))
            addKey(camera, parameter, time);
}

void addKey(Settings& settings, const Parameter& parameter, TrackTime time) {
    Numbers value = shownNumbers(settings, parameter, time);
    if (!settingAs<Keys>(settings, parameter.name)) settings[parameter.name] = Keys{};
    putKey(std::get<Keys>(settings[parameter.name]), time.keys, std::move(value));
}

void makeFormula(Settings& settings, const Parameter& parameter, TrackTime time) {
    Formula formula;
    for (const float number : shownNumbers(settings, parameter, time))
        formula.components.push_back(fmt::format("{}", number));
    settings[parameter.name] = std::move(formula);
}

void makeFixed(Settings& settings, const Parameter& parameter, TrackTime time) {
    Numbers value = shownNumbers(settings, parameter, time);
    settings[parameter.name] = std::move(value);
}

}  // namespace dapple
