// The uniforms that Dapple sets in any shader that declares them.
#pragma once

#include <string_view>

namespace dapple {

/// What makes a built-in uniform change from one frame of a still scene to the next.
enum class Driven { NotBuiltIn, ByScene, ByTime, ByInput };

Driven builtInUniform(std::string_view name);

/// The 256 x 3 picture of the keys that are held, just pressed and toggled.
constexpr std::string_view keyboardTexture = "generated:keyboard";

}  // namespace dapple
