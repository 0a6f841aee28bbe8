// Lets bright pixels spill over their neighbours.

uniform float threshold = 0.6;  // [0, 1] Only pixels brighter than this bloom
uniform int radius = 5;         // [0, 32, const, px] Pixels taken on each side
uniform float sigma = 9.0;      // [0.1, 64, log, px] Width of the bell
uniform float strength = 1.0;   // [0, 4] How much of the bloom is added

#include "lib/color.glsl"
#include "lib/gaussian.glsl"

#pragma stage keepBright
#pragma stage blur
#pragma stage blur transposed
#pragma stage add

// The hair's breadth keeps a luma of exactly the threshold dark, however the sum is rounded.
vec4 keepBright(vec4 pixel) { return pixel * step(threshold + 1e-6, luma(pixel.rgb)); }

vec4 blur() { return gaussianRow(sigma); }

vec4 add(vec4 bloom) { return original() + strength * bloom; }
