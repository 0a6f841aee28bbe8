// Bends the picture as if through hammered glass, whose dents are Worley cells.
#include "lib/hash.glsl"

uniform float cells = 12.0;  // [2, 64, log] Cells from the bottom of the picture to the top
uniform float bend = 0.5;    // [0, 2] How far the picture is pushed
uniform vec2 uResolution;

// From `point` to the nearest of the points that the cells of a unit grid hold.
vec2 toNearest(vec2 point) {
    vec2 best = vec2(9);
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            ivec2 cell = ivec2(floor(point)) + ivec2(x, y);
            vec2 offset = vec2(cell) + 0.2 + 0.6 * hash2(cell) - point;
            best = dot(offset, offset) < dot(best, best) ? offset : best;
        }
    }
    return best;
}

vec4 gather(vec2 uv) {
    vec2 grid = cells * uResolution / uResolution.y;
    return pictureAt(uv + bend * toNearest(uv * grid) / grid);
}
