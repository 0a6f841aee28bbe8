// Replaces each colour by its brightness.
#include "lib/color.glsl"

vec4 color(vec4 pixel) { return vec4(vec3(luma(pixel.rgb)), pixel.a); }
