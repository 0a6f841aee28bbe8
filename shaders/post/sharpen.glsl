// Pushes each pixel away from the mean of its four neighbours.

uniform float strength = 1.5;  // [0, 6] How far
uniform int spacing = 1;       // [1, 8, const, px] Distance to the neighbours

vec4 stencil() {
    vec4 mean = 0.25 * (tap(-spacing, 0) + tap(spacing, 0) + tap(0, -spacing) + tap(0, spacing));
    return max(tap(0, 0) + strength * (tap(0, 0) - mean), 0.0);
}
