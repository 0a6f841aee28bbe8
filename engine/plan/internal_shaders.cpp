#include "plan/internal_shaders.hpp"

#include "glsl/reader.hpp"

namespace dapple {

const ShaderPtr& pictureSurface() {
    static const ShaderPtr shader = std::make_shared<Shader>(parseSurface("picture", R"(
uniform sampler2D picture;
uniform vec4 background;
uniform vec2 uResolution;
out vec4 color;
void main() {
    vec2 size = vec2(textureSize(picture, 0));
    vec2 ratios = uResolution / size;
    vec2 shown = size * min(ratios.x, ratios.y);
    vec2 fromCentre = gl_FragCoord.xy - 0.5 * uResolution;
    vec4 pixel = texture(picture, fromCentre / shown + 0.5);
    if (any(greaterThan(abs(fromCentre), 0.5 * shown + 0.5))) pixel.a = 0.0;
    float behind = background.a * (1.0 - pixel.a);
    float alpha = pixel.a + behind;
    color = vec4((pixel.rgb * pixel.a + background.rgb * behind) / max(alpha, 1e-6), alpha);
})"));
    return shader;
}

const ShaderPtr& missingSurface() {
    static const ShaderPtr shader = std::make_shared<Shader>(parseSurface("missing surface", R"(
in vec3 vN;
out vec4 color;
void main() {
    float stripe = step(8.0, mod(gl_FragCoord.x + gl_FragCoord.y, 16.0));
    color = vec4(mix(vec3(0.45), vec3(0.6, 0.3, 0.55), stripe) * (0.5 + 0.5 * abs(vN.z)), 1);
})"));
    return shader;
}

const ShaderPtr& amountEffect() {
    static const ShaderPtr shader = std::make_shared<Shader>(parseEffect("amount", R"(
uniform float amount;
vec4 color(vec4 pixel) { return mix(original(), pixel, amount); })"));
    return shader;
}

const ShaderPtr& copyEffect() {
    static const ShaderPtr shader =
        std::make_shared<Shader>(parseEffect("copy", "vec4 color(vec4 pixel) { return pixel; }"));
    return shader;
}

const ShaderPtr& depthEffect() {
    static const ShaderPtr shader = std::make_shared<Shader>(parseEffect("depth", R"(
#pragma stage depth format=rgba32f
vec4 depth() { return vec4(vec3(sceneDepth()), 1); })"));
    return shader;
}

const ShaderPtr& normalsEffect() {
    static const ShaderPtr shader = std::make_shared<Shader>(
        parseEffect("normals", "vec4 stencil() { return vec4(sceneNormal() * 0.5 + 0.5, 1); }"));
    return shader;
}

}  // namespace dapple
