// Keeps a few levels of each channel, and dithers between them.
#include "lib/color.glsl"
#include "lib/hash.glsl"

uniform int levels = 5;   // [2, 32, log] Of red, of green and of blue
uniform int dither = 1;   // [none | ordered | noise, const] How in-between colours are made
uniform int dotSize = 2;  // [1, 16, px] The side of a dither dot

vec4 color(vec4 pixel) {
    ivec2 cell = ivec2(fragCoord / float(dotSize));
    float nudge = dither == 0 ? 0.5 : dither == 1 ? bayer(cell) : hash2(cell).x;
    float steps = float(max(levels - 1, 1));
    return vec4(floor(straightColor(pixel) * steps + nudge) / steps * pixel.a, pixel.a);
}
