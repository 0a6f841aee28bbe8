// Drifting Worley cells that bend, emboss, tint or tile the picture.
#include "lib/color.glsl"
#include "lib/worley.glsl"

uniform int mode = 0;        // [displace | lit | palette | mosaic, const] What the cells do
uniform float cells = 16.0;  // [2, 64, log] Cells from the bottom of the picture to the top
uniform float speed = 0.2;   // [0, 2] Orbits a second that each cell's point makes
uniform float bend = 0.5;    // [0, 2] Displace and lit: how steep a cell's sides are
uniform float gap = 0.07;    // [0, 0.5] Mosaic: width of the lines between tiles
uniform vec3 phases = vec3(0, 0.12, 0.35);  // [0, 1] Palette: where red, green and blue peak
uniform vec2 uResolution;
uniform float uTime;

// The grid is turned, so that its rows do not line up with the picture's.
const mat2 turn = mat2(0.8, 0.6, -0.6, 0.8);

// Takes the slope for a normal, and lights the picture by Blinn-Phong.
vec4 embossed(vec4 pixel, vec2 slope) {
    vec2 tilt = slope / max(length(slope), 1.0);
    vec3 normal = vec3(tilt, sqrt(max(1.0 - dot(tilt, tilt), 0.0)));
    vec3 toLight = normalize(vec3(-1, 1, 1.4));
    vec3 halfway = normalize(toLight + vec3(0, 0, 1));
    float diffuse = max(dot(normal, toLight), 0.0);
    float highlight = pow(max(dot(normal, halfway), 1e-3), 90.0);
    return vec4(pixel.rgb * (0.3 + diffuse) + 0.4 * highlight * pixel.a, pixel.a);
}

vec4 gather(vec2 uv) {
    vec2 grid = cells * uResolution / uResolution.y;
    Worley noise = worley(turn * ((uv - 0.5) * grid), speed * uTime);
    vec2 toPoint = noise.toPoint * turn;
    // The gradient jumps from one cell to the next, so it is eased to 0 at their border.
    vec2 gradient = -toPoint * smoothstep(0.0, 0.15, noise.border);

    if (mode == 0) return pictureAt(uv - bend * gradient / grid);
    if (mode == 1) return embossed(pictureAt(uv), 2.5 * bend * gradient);
    if (mode == 2) {
        vec4 pixel = pictureAt(uv);
        vec3 tint = palette(0.75 * noise.nearest, phases);
        return vec4(pixel.rgb * (0.55 + 0.6 * tint) + 0.15 * tint * tint * pixel.a, pixel.a);
    }
    vec4 tile = pictureAt(uv + toPoint / grid);
    float pixelWidth = 2.0 * cells / uResolution.y;
    float line = clamp((gap - noise.border) / pixelWidth + 0.5, 0.0, min(gap / pixelWidth, 1.0));
    return vec4(tile.rgb * (1.0 - 0.75 * line), tile.a);
}
