#version 330 core
// A wave that lifts the mesh's triangles off, one by one, in a geometry stage.

uniform vec3 uColor = vec3(0.15, 0.45, 0.8);     // [color] At rest
uniform vec3 uFlightColor = vec3(1, 0.5, 0.15);  // [color] In flight

#include "lib/lighting.glsl"

in vec3 vN, vL, vE;
in float vFlight;
out vec4 fragColor;

void main() {
    vec3 color = mix(uColor, uFlightColor, smoothstep(0.0, 0.6, vFlight));
    // The gaps show the triangles' backs, which are lit too, but dimly.
    float side = gl_FrontFacing ? 1.0 : -1.0;
    fragColor = vec4(lighting(color, side * vN, vL, vE) * (0.7 + 0.3 * side), 1);
}
