#include "glsl/parameter.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace dapple {
namespace {

void readChoices(Parameter& parameter, std::string_view list) {
    if (parameter.type != ParameterType::Int)
        fail(parameter.where, "'{}' must be an int to have a list of choices", parameter.name);
    for (const std::string_view label : split(list, '|'))
        parameter.choices.push_back(
            {std::string{label}, static_cast<int>(parameter.choices.size())});
}

bool readTextureOption(TextureRef& texture, std::string_view option) {
    if (option == "nearest")
        texture.filter = Filter::Nearest;
    else if (option == "linear")
        texture.filter = Filter::Linear;
    else if (option == "clamp")
        texture.wrap = Wrap::Clamp;
    else if (option == "mirror")
        texture.wrap = Wrap::Mirror;
    else if (texture.source.empty())
        texture.source = option;
    else
        return false;
    return true;
}

bool readOption(Parameter& parameter, std::string_view option) {
    if (auto* texture = std::get_if<TextureRef>(&parameter.initial))
        return readTextureOption(*texture, option);
    const std::vector<std::string_view> parts = words(option);
    if (option == "log")
        parameter.logarithmic = true;
    else if (option == "px")
        parameter.pixels = true;
    else if (option == "const")
        parameter.constant = true;
    else if (option == "color" || option == "colour")
        parameter.color = true;
    else if (option.find('|') != std::string_view::npos)
        readChoices(parameter, option);
    else if ((parts.size() == 2 || parts.size() == 3) && parts[0] == "key")
        parameter.keys.assign(parts.begin() + 1, parts.end());
    else
        return false;
    return true;
}

void readBracket(Parameter& parameter, std::string_view bracket) {
    Numbers ends;
    for (const std::string_view option : split(bracket, ',')) {
        if (const auto number = parseNumber(option))
            ends.push_back(static_cast<float>(*number));
        else if (!readOption(parameter, option))
            fail(parameter.where,
                 "'{}' means nothing in the comment of '{}'; write it like [0, 1], [1, 64, log, "
                 "px], [color], [key Space] or [first | second]",
                 option, parameter.name);
    }
    if (ends.empty()) return;
    if (ends.size() != 2 || ends[0] > ends[1])
        fail(parameter.where,
             "the range of '{}' needs two numbers, the smaller first, like [0, 1.5]",
             parameter.name);
    parameter.range = Range{ends[0], ends[1]};
}

}  // namespace

const Parameter* findParameter(std::span<const Parameter> parameters, std::string_view name) {
    const auto found = std::ranges::find(parameters, name, &Parameter::name);
    return found == parameters.end() ? nullptr : &*found;
}

Range sliderRange(const Parameter& parameter) {
    if (parameter.range) return *parameter.range;
    const auto* numbers = std::get_if<Numbers>(&parameter.initial);
    if (!numbers || numbers->empty() || parameter.color) return {};
    const auto [low, high] = std::ranges::minmax(*numbers);
    const float largest = std::max(-low, high);
    const float least = parameter.type == ParameterType::Int ? 10.0f : 1.0f;
    const float end =
        largest <= least / 2 ? least : std::pow(10.0f, std::ceil(std::log10(2 * largest)));
    return {low < 0 || numbers->size() > 1 ? -end : 0, end};
}

void annotate(Parameter& parameter, std::string_view comment) {
    comment = trim(comment);
    if (comment.starts_with('[')) {
        const std::size_t close = comment.find(']');
        if (close == std::string_view::npos)
            fail(parameter.where, "the comment of '{}' opens a '[' and never closes it",
                 parameter.name);
        readBracket(parameter, comment.substr(1, close - 1));
        comment = trim(comment.substr(close + 1));
    }
    parameter.help = comment;
}

}  // namespace dapple
