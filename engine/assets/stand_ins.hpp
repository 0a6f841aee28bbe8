// Generated pictures that take the place of media which a shader names but does not carry.
#pragma once

#include <optional>
#include <string_view>

#include "base/image.hpp"

namespace dapple {

/// Nothing for an unknown name. docs/shadertoy-isf.md lists the names.
std::optional<Image> makeStandIn(std::string_view name);

}  // namespace dapple
