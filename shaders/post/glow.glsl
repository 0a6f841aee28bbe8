// A wide, soft glow around bright things, summed from pictures of five sizes.
#include "lib/color.glsl"

uniform float threshold = 0.6;  // [0, 2] The glow fades in from this brightness
uniform float strength = 1.2;   // [0, 4] How much of the glow is added
uniform float spread = 0.65;    // [0, 1] The share of the wider pictures
uniform vec2 uResolution;

#define QUARTER (4 * uPixelScale)
#pragma stage keepBright shrink=QUARTER
#pragma stage soften shrink=QUARTER as=level1
#pragma stage soften shrink=2*QUARTER as=level2
#pragma stage soften shrink=4*QUARTER as=level3
#pragma stage soften shrink=8*QUARTER as=level4
#pragma stage soften shrink=16*QUARTER
#pragma stage widen shrink=8*QUARTER with=level4
#pragma stage widen shrink=4*QUARTER with=level3
#pragma stage widen shrink=2*QUARTER with=level2
#pragma stage widen shrink=QUARTER with=level1
#pragma stage add

vec4 brightAt(vec2 uv) {
    vec4 pixel = pictureAt(uv);
    return pixel * smoothstep(threshold, threshold + 0.25, luma(pixel.rgb));
}

// Four filtered reads cover the pixels under this one, so that a small highlight cannot flicker.
vec4 keepBright(vec2 uv) {
    vec2 rising = 0.25 / uResolution;
    vec2 falling = rising * vec2(1, -1);
    return 0.25 * (brightAt(uv + rising) + brightAt(uv - rising) +
                   brightAt(uv + falling) + brightAt(uv - falling));
}

vec4 row(int y) { return tap(-1, y) + 2.0 * tap(0, y) + tap(1, y); }
vec4 soften() { return (row(-1) + 2.0 * row(0) + row(1)) / 16.0; }

vec4 widen(vec4 wider) { return mix(saved(), wider, spread); }

vec4 add(vec4 glow) { return original() + strength * glow; }
