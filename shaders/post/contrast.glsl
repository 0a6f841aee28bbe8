// Brightness, and contrast about middle grey.

uniform float brightness = 0.0;  // [-1, 1] Added to every channel
uniform float contrast = 1.25;   // [0, 4] 1 leaves the picture alone

vec4 color(vec4 pixel) {
    // Colours are premultiplied, so what is added to them is scaled by alpha too.
    vec3 changed = pixel.rgb * contrast + (0.5 - 0.5 * contrast + brightness) * pixel.a;
    return vec4(max(changed, 0.0), pixel.a);
}
