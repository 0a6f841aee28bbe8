// Blurs what is nearer or farther than the focus into discs, as a lens does.
#include "lib/hash.glsl"

uniform float focus = 2.8;     // [0.1, 100, log] The depth that is sharp
uniform float aperture = 1.5;  // [0, 8] Larger makes the sharp zone thinner
uniform float radius = 8.0;    // [2, 24, px] Of the widest disc
uniform int taps = 14;         // [6, 64, const] More make wide discs smoother, and cost time
uniform vec2 uResolution;
uniform float uShrink, uPixelScale;

#define HALF (2 * uPixelScale)
#pragma stage resize shrink=HALF as=small
#pragma stage spread shrink=HALF
#pragma stage addDetail with=small

// The radius in pixels of the disc into which a point at this depth spreads.
float discAt(float depth) {
    return radius * min(aperture * abs(1.0 - focus / max(depth, 1e-6)), 1.0);
}

vec4 resize(vec4 pixel) { return pixel; }

// Averages those neighbours on a spiral whose discs reach this pixel.
vec4 spread(vec2 uv) {
    float depth = sceneDepthAt(uv);
    vec4 sum = pictureAt(uv);
    vec2 direction = vec2(1, 0);
    for (int i = 1; i <= taps; ++i) {
        float away = radius * sqrt(float(i) / float(taps));
        vec2 place = uv + direction * away / (uResolution * uShrink);
        float itsDepth = sceneDepthAt(place);
        // What lies behind this pixel cannot spread over it by more than the pixel's own blur.
        float disc = itsDepth > depth ? min(discAt(itsDepth), discAt(depth)) : discAt(itsDepth);
        // A neighbour that does not reach counts as the mean so far, and so changes nothing.
        sum += mix(sum / float(i), pictureAt(place), smoothstep(0.6, 1.0, disc / away));
        direction = goldenTurn * direction;
    }
    return sum / float(taps + 1);
}

// Where the scene is in focus, gives back what the smaller picture lost.
vec4 addDetail(vec4 blurred) {
    float sharpness = 1.0 - smoothstep(0.5, 2.5, discAt(sceneDepth()) / uPixelScale);
    return max(blurred + sharpness * (original() - saved()), 0.0);
}
