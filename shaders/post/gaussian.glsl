// An exact Gaussian blur of a given radius: along the rows, then along the columns.

uniform int radius = 5;     // [0, 32, const, px] Pixels taken on each side
uniform float sigma = 9.0;  // [0.1, 64, log, px] Width of the bell

#include "lib/gaussian.glsl"

#pragma stage blur
#pragma stage blur transposed

vec4 blur() { return gaussianRow(sigma); }
