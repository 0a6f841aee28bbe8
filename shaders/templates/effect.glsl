// Reduces the picture to a few levels of each colour.

// Each uniform gets a control. Its comment gives
// the range and the help.
uniform float levels = 5.0;  // [2, 32] Of each colour

// To read neighbours, write `vec4 stencil()` and call
// tap(dx, dy). To read anywhere, write
// `vec4 gather(vec2 uv)` and call pictureAt(uv).
vec4 color(vec4 pixel) {
    float steps = levels - 1.0;
    vec3 rounded = round(pixel.rgb * steps) / steps;
    return vec4(rounded, pixel.a);
}
