// A filmic curve: it deepens shadows and rolls bright values off toward white. Best in HDR.

uniform float exposure = 0.0;  // [-4, 4] In stops

vec4 color(vec4 pixel) {
    // Squaring undoes the display's gamma, so that the curve acts on light.
    vec3 straight = pixel.rgb / max(pixel.a, 1e-4);
    vec3 light = straight * straight * (0.65 * exp2(exposure));
    // Jim Hejl and Richard Burgess-Dawson's fit to film, which puts the gamma back by itself.
    vec3 x = max(light - 0.004, 0.0);
    vec3 mapped = x * (6.2 * x + 0.5) / (x * (6.2 * x + 1.7) + 0.06);
    return vec4(mapped * pixel.a, pixel.a);
}
