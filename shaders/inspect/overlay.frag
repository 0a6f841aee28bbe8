#version 330 core
// The wireframe, the normals and the (s, t) grid that the window lays over its picture.

uniform vec3 overlaysShown;  // Wireframe, normals, grid

in vec3 corner;
in vec2 st;
flat in vec4 needleColor;

out vec4 fragColor;

// How much of this pixel a line at `away` = 0 covers. `value` gives the size of a pixel.
float line(float away, float value, float width) {
    float pixel = length(vec2(dFdx(value), dFdy(value)));
    return pixel > 0.0 ? clamp(0.5 + 0.5 * width - away / pixel, 0.0, 1.0) : 0.0;
}

float gridLine(float coordinate) {
    float tenths = 10.0 * coordinate;
    return line(abs(tenths - round(tenths)), tenths, 1.6);
}

vec4 over(vec3 color, float cover, vec4 below) { return mix(below, vec4(color, 1.0), cover); }

void main() {
    float edge = 0.0;
    for (int i = 0; i < 3; ++i) edge = max(edge, line(corner[i], corner[i], 1.0));
    vec4 lines = over(vec3(1.0), 0.7 * edge * overlaysShown.x, vec4(0.0));
    lines = over(vec3(1.0, 0.3, 0.3), gridLine(st.s) * overlaysShown.z, lines);
    lines = over(vec3(0.3, 1.0, 0.4), gridLine(st.t) * overlaysShown.z, lines);
    lines = over(needleColor.rgb, needleColor.a, lines);
    fragColor = vec4(lines.rgb / max(lines.a, 1e-6), lines.a);
}
