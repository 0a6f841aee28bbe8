#include "editor/parameter_keys.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "editor/slider_scale.hpp"

namespace dapple {
namespace {

float steppedChoice(const Parameter& parameter, float current, int direction, bool wraps) {
    const std::vector<Choice>& choices = parameter.choices;
    const auto found = std::ranges::find(choices, static_cast<int>(current), &Choice::value);
    const std::ptrdiff_t last = std::ssize(choices) - 1;
    const std::ptrdiff_t next = found - choices.begin() + direction;
    const std::ptrdiff_t index =
        wraps && next > last ? 0 : std::clamp<std::ptrdiff_t>(next, 0, last);
    return static_cast<float>(choices[index].value);
}

float steppedNumber(const Parameter& parameter, float current, int direction, bool wraps) {
    constexpr double presses = 40;  // From one end to the other.
    const SliderScale scale{sliderRange(parameter), parameter.logarithmic};
    if (wraps && current >= scale.range.max) return scale.range.min;
    const double moved = scale.valueAt(scale.positionOf(current) + direction / presses);
    const double change = std::abs(moved - current);
    const double next = parameter.type == ParameterType::Int
                            ? current + direction * std::max(std::round(change), 1.0)
                            : roundedWithin(moved, change / 20);
    return std::clamp(static_cast<float>(next), scale.range.min, scale.range.max);
}

}  // namespace

std::vector<KeyedParameter> parametersWithKeys(const Scene& scene, ShaderSource& shaders) {
    std::vector<KeyedParameter> found;
    for (const Owner owner : ownersOf(scene)) {
        const bool effectOn = owner.kind == OwnerKind::Effect && scene.stack[owner.index].enabled;
        if (owner.kind != OwnerKind::Material && !effectOn) continue;
        for (Parameter& parameter : parametersOf(scene, owner, shaders))
            if (!parameter.keys.empty() && parameter.type != ParameterType::Texture)
                found.push_back({owner, std::move(parameter)});
    }
    return found;
}

std::optional<Numbers> valueAfterKey(const Parameter& parameter, Numbers current,
                                     std::string_view key) {
    const auto found = std::ranges::find(parameter.keys, lowerCase(key), lowerCase);
    if (found == parameter.keys.end()) return std::nullopt;
    const int direction = found == parameter.keys.begin() ? 1 : -1;
    const bool alone = parameter.keys.size() == 1;
    for (float& number : current) {
        if (parameter.type == ParameterType::Bool)
            number = (alone ? number == 0 : direction > 0) ? 1 : 0;
        else if (!parameter.choices.empty())
            number = steppedChoice(parameter, number, direction, alone);
        else
            number = steppedNumber(parameter, number, direction, alone);
    }
    return current;
}

}  // namespace dapple
