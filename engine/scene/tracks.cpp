#include "scene/tracks.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/expression.hpp"

namespace dapple {
namespace {

/// Keys of unequal length arise when a uniform changes its type between two of them.
double componentOf(const Key& key, std::size_t component) {
    return component < key.value.size() ? key.value[component] : 0;
}

/// The spline is flat at both ends, and elsewhere parallel to the line between the neighbours.
double slopeAt(const Keys& keys, std::size_t index, std::size_t component) {
    if (index == 0 || index + 1 == keys.size()) return 0;
    const Key& before = keys[index - 1];
    const Key& after = keys[index + 1];
    return (componentOf(after, component) - componentOf(before, component)) /
           (after.time - before.time);
}

double between(const Keys& keys, std::size_t index, std::size_t component, double time) {
    const double from = componentOf(keys[index], component);
    const double rise = componentOf(keys[index + 1], component) - from;
    const double span = keys[index + 1].time - keys[index].time;
    const double u = (time - keys[index].time) / span;
    const double eased = from + rise * u * u * (3 - 2 * u);
    switch (keys[index].curve) {
        case Curve::Step: return from;
        case Curve::Linear: return from + rise * u;
        case Curve::Ease: return eased;
        case Curve::Spline: break;
    }
    const double bend =
        (1 - u) * slopeAt(keys, index, component) - u * slopeAt(keys, index + 1, component);
    return eased + span * u * (1 - u) * bend;
}

Numbers sampleKeys(const Keys& keys, double time, bool stepped) {
    if (keys.empty()) return {};
    const auto next = std::ranges::upper_bound(keys, time, {}, &Key::time);
    if (next == keys.begin()) return next->value;
    const std::size_t index = next - keys.begin() - 1;
    Numbers value = keys[index].value;
    if (stepped || next == keys.end()) return value;
    for (std::size_t i = 0; i < value.size(); ++i) {
        // A spline overshoots without bound between keys that almost share a time.
        const double number = between(keys, index, i, time);
        if (std::abs(number) <= std::numeric_limits<float>::max())
            value[i] = static_cast<float>(number);
    }
    return value;
}

Numbers numbersAt(const Parameter& parameter, const Setting& setting, TrackTime time) {
    if (const auto* numbers = std::get_if<Numbers>(&setting)) return *numbers;
    if (const auto* keys = std::get_if<Keys>(&setting))
        return sampleKeys(*keys, time.keys,
                          parameter.type == ParameterType::Bool || !parameter.choices.empty());
    const auto* formula = std::get_if<Formula>(&setting);
    return formula ? formulaAt(*formula, time.formulas) : Numbers{};
}

/// One number serves every component but a colour's alpha; missing ones keep their initial value.
Numbers shaped(const Parameter& parameter, Numbers numbers) {
    const auto& initial = std::get<Numbers>(parameter.initial);
    if (numbers.size() == 1) numbers.resize(parameter.color ? 3 : initial.size(), numbers[0]);
    for (std::size_t i = numbers.size(); i < initial.size(); ++i) numbers.push_back(initial[i]);
    numbers.resize(initial.size());
    for (float& number : numbers) {
        if (parameter.type == ParameterType::Int) number = std::round(number);
        if (parameter.type == ParameterType::Bool) number = number != 0 ? 1 : 0;
    }
    return numbers;
}

}  // namespace

TrackTime trackTime(const Timeline& timeline, double time) {
    return {timeline.keysHeldAt.value_or(time), timeline.formulasHeldAt.value_or(time)};
}

Numbers formulaAt(const Formula& formula, double time) {
    const Variables variables = [time](std::string_view name) {
        return name == "t" ? std::optional{time} : std::nullopt;
    };
    Numbers numbers;
    for (const std::string& text : formula.components)
        numbers.push_back(static_cast<float>(evaluateExpression(text, variables)));
    return numbers;
}

void setKey(Keys& keys, Key key) {
    const auto place = std::ranges::lower_bound(keys, key.time, {}, &Key::time);
    if (place != keys.end() && place->time == key.time)
        *place = std::move(key);
    else
        keys.insert(place, std::move(key));
}

bool isTrack(const Setting& setting) {
    return std::holds_alternative<Keys>(setting) || std::holds_alternative<Formula>(setting);
}

bool fitsParameter(const Parameter& parameter, std::size_t count) {
    const auto* initial = std::get_if<Numbers>(&parameter.initial);
    return initial != nullptr &&
           (count == initial->size() || (parameter.color && count == 3 && initial->size() == 4));
}

std::string describeShape(const Parameter& parameter) {
    const auto* initial = std::get_if<Numbers>(&parameter.initial);
    if (!initial) return "a picture";
    if (initial->size() == 1) return "one number";
    return fmt::format("{}{} numbers", parameter.color && initial->size() == 4 ? "3 or " : "",
                       initial->size());
}

Value valueAt(const Parameter& parameter, const Settings& settings, TrackTime time) {
    const auto found = settings.find(parameter.name);
    if (found == settings.end()) return parameter.initial;
    if (std::holds_alternative<Numbers>(parameter.initial))
        return shaped(parameter, numbersAt(parameter, found->second, time));
    const auto* texture = std::get_if<TextureRef>(&found->second);
    return texture ? *texture : parameter.initial;
}

Values valuesAt(std::span<const Parameter> parameters, const Settings& settings, TrackTime time,
                Problems& problems) {
    Values values;
    for (const Parameter& parameter : parameters) {
        Result<Value> result = attempt([&] { return valueAt(parameter, settings, time); });
        for (Problem& problem : result.problems)
            problem.message = parameter.name + ": " + problem.message;
        merge(problems, result.problems);
        values.emplace(parameter.name, std::move(result.value).value_or(parameter.initial));
    }
    return values;
}

}  // namespace dapple
