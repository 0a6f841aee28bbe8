// Smooths jagged edges by blurring along them, after Timothy Lottes's FXAA.
#include "lib/color.glsl"

uniform float threshold = 0.06;  // [0.01, 0.5, log] The least contrast that counts as an edge
uniform float span = 4.0;        // [1, 8] The farthest it reads along an edge, in pixels
uniform vec2 uResolution;

// Alpha takes part, so that a black shape on nothing has an edge.
float tone(vec4 pixel) { return luma(pixel.rgb) + 0.25 * pixel.a; }

vec4 near(vec2 uv, vec2 pixels) { return pictureAt(uv + pixels / uResolution); }

vec4 gather(vec2 uv) {
    // A filtered read at a corner is the mean of the four pixels there.
    vec4 corners = vec4(tone(near(uv, vec2(-0.5, -0.5))), tone(near(uv, vec2(0.5, -0.5))),
                        tone(near(uv, vec2(-0.5, 0.5))), tone(near(uv, vec2(0.5, 0.5))));
    vec4 pixel = pictureAt(uv);
    float low = min(min(min(corners.x, corners.y), min(corners.z, corners.w)), tone(pixel));
    float high = max(max(max(corners.x, corners.y), max(corners.z, corners.w)), tone(pixel));
    if (high - low < threshold) return pixel;

    // The edge runs across the gradient. The closer it lies to an axis, the longer its stairs.
    vec2 along = vec2(dot(corners, vec4(1, 1, -1, -1)), dot(corners, vec4(-1, 1, -1, 1)));
    along /= max(length(along), 1e-6);
    vec2 stair = along * min(0.5 / max(min(abs(along.x), abs(along.y)), 1e-6), span);
    vec4 narrow = 0.5 * (near(uv, 0.5 * along) + near(uv, -0.5 * along));
    vec4 wide = 0.5 * narrow + 0.25 * (near(uv, stair) + near(uv, -stair));
    // A tone unlike any here shows that the wide reads ran off the edge.
    return tone(wide) < low || tone(wide) > high ? narrow : wide;
}
