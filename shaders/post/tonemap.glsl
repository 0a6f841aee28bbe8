// A filmic curve: it deepens shadows and rolls bright values off toward white. Best in HDR.

uniform float exposure = 0.0;  // [-4, 4] In stops

vec4 color(vec4 pixel) {
    // Squaring and the root stand for the display's gamma, so that the curve acts on light.
    vec3 straight = pixel.rgb / max(pixel.a, 1e-4);
    // The curve is Krzysztof Narkowicz's rational fit to ACES, which wants its input times 0.6.
    vec3 x = 0.6 * exp2(exposure) * straight * straight;
    vec3 mapped = x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14);
    return vec4(sqrt(min(mapped, 1.0)) * pixel.a, pixel.a);
}
