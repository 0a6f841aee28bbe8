// Ambient occlusion: darkens creases and contacts, which it finds in the scene's depth.
#include "lib/hash.glsl"

uniform float reach = 0.08;    // [0.01, 0.3, log] How far it looks, as a share of the height
uniform float strength = 2.5;  // [0, 6] How dark the creases get
uniform vec2 uResolution;

#define HALF (2 * uPixelScale)
#pragma stage measure shrink=HALF
#pragma stage even shrink=HALF
#pragma stage even shrink=HALF transposed
#pragma stage darken

// On anything flat, 1 / depth at a pixel is the mean of that at two opposite neighbours. In a
// crease the neighbours are nearer.
float hollowness(ivec2 offset, float depth) {
    vec2 nearer =
        depth / vec2(sceneDepth(offset.x, offset.y), sceneDepth(-offset.x, -offset.y)) - 1.0;
    float slope = (nearer.x + nearer.y) * uResolution.y / max(length(vec2(offset)), 1.0);
    // Something far in front casts no shade.
    float touching = 1.0 - smoothstep(1.5, 3.0, max(nearer.x, nearer.y) / reach);
    return touching * clamp(0.5 * slope - 0.05, 0.0, 1.0);
}

// Each pixel of a 4x4 block looks along its own spiral, and `even` pools what they saw.
vec4 measure() {
    const int pairs = 4;
    float rank = bayer(ivec2(fragCoord));
    vec2 direction = vec2(cos(44.0 * rank), sin(44.0 * rank));
    float depth = sceneDepth();
    float shade = 0.0;
    for (int i = 0; i < pairs; ++i) {
        float pixels = reach * uResolution.y * (float(i) + rank) / float(pairs);
        shade += hollowness(ivec2(round(direction * pixels)), depth);
        direction = goldenTurn * direction;
    }
    return vec4(sceneNormal() == vec3(0) ? 0.0 : shade / float(pairs));
}

vec4 even() { return (tap(-1, 0) + tap(0, 0) + tap(1, 0) + 0.5 * (tap(-2, 0) + tap(2, 0))) / 4.0; }

vec4 darken(vec4 shade) { return vec4(original().rgb * exp(-strength * shade.r), original().a); }
