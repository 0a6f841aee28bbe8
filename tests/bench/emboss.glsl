// A 5 x 5 emboss that Dapple does not bundle: it shows what the planner does for anyone's stencil.

uniform float depth = 0.3;  // [0, 2]

vec4 stencil() {
    vec4 slope = vec4(0);
    for (int y = -2; y <= 2; ++y)
        for (int x = -2; x <= 2; ++x) slope += float(x + y) * tap(x, y);
    return vec4(tap(0, 0).rgb + depth * slope.rgb, 1);
}
