// Chromatic aberration: reads each of three channels from a slightly different place.
#include "lib/color.glsl"

uniform int mode = 0;        // [rgb | hsv, const] The channels that are pulled apart
uniform float shift = 6.0;   // [0, 64, log, px] How far, at the top and bottom of the picture
uniform float radial = 1.0;  // [0, 1] 1 shifts away from the centre, as a lens does; 0 sideways
uniform vec2 uResolution;

vec4 gather(vec2 uv) {
    vec2 offset =
        shift * mix(vec2(1.0 / uResolution.x, 0), (2.0 * uv - 1.0) / uResolution.y, radial);
    vec4 first = pictureAt(uv - offset);
    vec4 middle = pictureAt(uv);
    vec4 last = pictureAt(uv + offset);
    if (mode == 0) return vec4(first.r, middle.g, last.b, (first.a + middle.a + last.a) / 3.0);

    // Value stays in place, since it carries the shapes.
    vec3 hsv = vec3(rgbToHsv(first.rgb).x, rgbToHsv(last.rgb).y, rgbToHsv(middle.rgb).z);
    return vec4(hsvToRgb(hsv), middle.a);
}
