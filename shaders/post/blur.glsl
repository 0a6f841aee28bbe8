// A Gaussian blur of any width, at nearly the same cost: it works on a smaller picture.

uniform float sigma = 16.0;  // [0.5, 128, log, px] Width of the bell
uniform float uShrink;

const int radius = 12;
#include "lib/gaussian.glsl"

// The small picture's pixels are the least power of two at which sigma is at most 3.9 of them.
// A quarter-size picture stands between, since the full-size steps are the dear ones.
#define SMALL exp2(ceil(log2(max(sigma, 1.0) / 3.9)))
#pragma stage resize shrink=min(SMALL, 4)
#pragma stage resize shrink=SMALL
#pragma stage blur shrink=SMALL
#pragma stage blur shrink=SMALL transposed
#pragma stage resize shrink=min(SMALL, 4)
#pragma stage resize

vec4 resize(vec4 pixel) { return pixel; }

// Blurs in sequence add their variances, and resizing by k blurs too: by k^2 / 12 on the way down
// and k^2 / 6 on the way up, and by 2.75 more for the stop at a quarter. The bell supplies only the
// rest, so the picture does not jump when k changes.
vec4 blur() {
    float spent = uShrink > 1.0 ? uShrink * uShrink / 4.0 + (uShrink > 4.0 ? 2.75 : 0.0) : 0.0;
    return gaussianRow(sqrt(max(sigma * sigma - spent, 0.0)) / uShrink);
}
