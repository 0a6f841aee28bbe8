// An old television: a bulging tube, scanlines and a mask of red, green and blue stripes.
#include "lib/color.glsl"

uniform float curvature = 0.12;  // [0, 0.5] How far the tube bulges
uniform float pitch = 4.0;       // [3, 32, log, px] From one scanline to the next
uniform float scanlines = 0.45;  // [0, 1] How dark the gaps between them are
uniform float mask = 0.25;       // [0, 1] How strong the coloured stripes are
uniform vec2 uResolution;

vec4 gather(vec2 uv) {
    vec2 centred = 2.0 * uv - 1.0;
    vec2 onTube = centred * (1.0 + curvature * centred.yx * centred.yx * vec2(0.6, 1));
    vec4 pixel = pictureAt(0.5 + 0.5 * onTube);

    // Both patterns average 1, so the picture keeps its brightness.
    float lines = 1.0 + scanlines * cos(3.1415927 * onTube.y * uResolution.y / pitch);
    vec3 stripes =
        mix(vec3(1), 2.0 * palette(fragCoord.x / (0.75 * pitch), vec3(1, 3, 5) / 6.0), mask);
    vec2 inside = clamp((1.0 - abs(onTube)) * 0.5 * uResolution + 0.5, 0.0, 1.0);
    return vec4(pixel.rgb * lines * stripes, pixel.a) * inside.x * inside.y;
}
