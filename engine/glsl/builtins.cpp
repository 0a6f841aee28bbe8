#include "glsl/builtins.hpp"

#include <map>

namespace dapple {

Driven builtInUniform(std::string_view name) {
    using enum Driven;
    static const std::map<std::string_view, Driven> uniforms{
        {"uModel", ByScene},
        {"uView", ByScene},
        {"uProjection", ByScene},
        {"uModelView", ByScene},
        {"uModelViewProjection", ByScene},
        {"uNormalMatrix", ByScene},
        {"uLightPosition", ByScene},
        {"uResolution", ByScene},
        {"uPixelScale", ByScene},
        {"uShrink", ByScene},
        {"uTimeDelta", ByScene},
        {"uFrameRate", ByScene},
        {"Noise2", ByScene},
        {"Noise3", ByScene},
        {"uTime", ByTime},
        {"uFrameIndex", ByTime},
        {"uDate", ByTime},
        {"uMouse", ByInput},
        {"uKeyboard", ByInput},
    };
    const auto found = uniforms.find(name);
    return found == uniforms.end() ? NotBuiltIn : found->second;
}

}  // namespace dapple
