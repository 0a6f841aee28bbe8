// Film grain, strongest in the middle tones.
#include "lib/color.glsl"
#include "lib/hash.glsl"

uniform float strength = 0.1;   // [0, 1]
uniform float size = 1.0;       // [1, 8, px] The side of a grain
uniform float rate = 24.0;      // [0, 60] New patterns a second
uniform float uTime;

vec4 color(vec4 pixel) {
    int pattern = int(rate * uTime);
    vec2 random = hash2(ivec2(fragCoord / size) + pattern * ivec2(7919, 104729));
    float tone = clamp(luma(straightColor(pixel)), 0.0, 1.0);
    // The difference of two even spreads is mostly small, and averages 0.
    float grain = strength * (random.x - random.y) * 2.0 * sqrt(tone * (1.0 - tone));
    return vec4(max(pixel.rgb + grain * pixel.a, 0.0), pixel.a);
}
