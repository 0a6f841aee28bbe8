// Shows edges: the length of each channel's gradient.

uniform int spacing = 1;  // [1, 8, const, px] Distance between the taps

vec4 stencil() {
    vec4 rising = tap(spacing, spacing) - tap(-spacing, -spacing);
    vec4 falling = tap(spacing, -spacing) - tap(-spacing, spacing);
    vec4 across = 3.0 * (rising + falling) + 10.0 * (tap(spacing, 0) - tap(-spacing, 0));
    vec4 up = 3.0 * (rising - falling) + 10.0 * (tap(0, spacing) - tap(0, -spacing));
    vec4 slope = sqrt(across * across + up * up);
    return vec4(slope.rgb, max(slope.a, tap(0, 0).a));
}
