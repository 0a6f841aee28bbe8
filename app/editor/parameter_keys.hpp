// The keys that shaders declare for their parameters, as in `// [0, 1, key H J]`.
#pragma once

#include "scene/owners.hpp"

namespace dapple {

struct KeyedParameter {
    Owner owner;
    Parameter parameter;
};

/// Those of every material and of every effect that is switched on.
std::vector<KeyedParameter> parametersWithKeys(const Scene& scene, ShaderSource& shaders);

/// What pressing `key` makes of `current`, or nothing if it is none of the parameter's keys. One
/// key flips a switch, or steps round a list or a range; two raise and lower within the range.
std::optional<Numbers> valueAfterKey(const Parameter& parameter, Numbers current,
                                     std::string_view key);

}  // namespace dapple
