// Worley noise: distances to scattered points, one in each cell of a unit grid.
#include "lib/hash.glsl"

struct Worley {
    vec2 toPoint;   // To the nearest point. It is the downhill gradient of nearest^2 / 2.
    float nearest;  // Its length
    float border;   // How much farther the next point is: 0 where two regions meet
};

// A cell's point, which goes once round an orbit of its own as `time` grows by 1. It stays within
// 0.33 of the cell's centre on each axis: then the nearest point is always among 3x3 cells.
vec2 worleyPoint(ivec2 cell, float time) {
    vec2 swing = smoothstep(0.0, 0.5, abs(fract(hash2(cell) + time) - 0.5));
    return vec2(cell) + 0.17 + 0.66 * swing;
}

Worley worley(vec2 place, float time) {
    ivec2 home = ivec2(floor(place));
    vec2 toPoint = vec2(0);
    float first = 9.0;
    float second = 9.0;
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            vec2 offset = worleyPoint(home + ivec2(x, y), time) - place;
            float squared = dot(offset, offset);
            toPoint = squared < first ? offset : toPoint;
            second = min(second, max(squared, first));
            first = min(first, squared);
        }
    }
    return Worley(toPoint, sqrt(first), sqrt(second) - sqrt(first));
}
