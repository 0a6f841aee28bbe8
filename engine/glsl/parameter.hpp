// A value that users can set: a shader's uniform, or a property of the camera, light or an object.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/problem.hpp"
#include "base/value.hpp"

namespace dapple {

enum class ParameterType { Float, Int, Bool, Texture };

struct Range {
    float min = 0;
    float max = 1;
    bool operator==(const Range&) const = default;
};

struct Choice {
    std::string label;
    int value = 0;
    bool operator==(const Choice&) const = default;
};

struct Parameter {
    std::string name;
    ParameterType type = ParameterType::Float;
    Value initial = Numbers{0};  ///< Its length is the number of components.
    std::string help;
    std::optional<Range> range;   ///< The slider's ends. A typed value may lie outside them.
    std::vector<Choice> choices;  ///< Makes it a list.
    bool color = false;
    bool logarithmic = false;  ///< The slider is finer near zero.
    bool pixels = false;       ///< A length that grows with the capture's scale.
    bool constant = false;     ///< Compiled in, so that loops over it unroll.
    bool momentary = false;    ///< A switch that is on only while its button is pressed.
    /// One key toggles a switch or steps through a list; two raise and lower a number.
    std::vector<std::string> keys;
    TextureKind textureKind = TextureKind::Flat;
    std::string label;  ///< Shown in place of the name, if given.
    Location where;

    bool operator==(const Parameter&) const = default;
};

using Parameters = std::vector<Parameter>;

const Parameter* findParameter(std::span<const Parameter> parameters, std::string_view name);

/// The declared range, or one that suits the initial value.
Range sliderRange(const Parameter& parameter);

/// Applies a comment such as "[0.1, 64, log, px] Width of the bell". Fails on a malformed one.
void annotate(Parameter& parameter, std::string_view comment);

}  // namespace dapple
