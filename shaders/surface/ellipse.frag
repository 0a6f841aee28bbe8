#version 330 core
// One ellipse in (s,t), whose centre follows keytimes and whose radii follow time.

uniform float uSc = 0.5;                           // [0, 1] Centre in s
uniform float uTc = 0.5;                           // [0, 1] Centre in t
uniform float uRs = 0.08;                          // [0.005, 0.5] Radius in s
uniform float uRt = 0.12;                          // [0.005, 0.5] Radius in t
uniform vec3 uColor = vec3(0.25, 0.3, 0.85);       // [color] Outside the ellipse
uniform vec3 uEllipseColor = vec3(1.0, 0.5, 0.2);  // [color] Inside the ellipse

#include "lib/coverage.glsl"
#include "lib/lighting.glsl"

in vec3 vN, vL, vE;
in vec2 vST;
out vec4 fragColor;

void main() {
    // Measured in radii, the ellipse is the disc where dot(point, point) <= 1.
    vec2 point = (vST - vec2(uSc, uTc)) / vec2(uRs, uRt);
    float inside = discCoverage(point, mat2(dFdx(point), dFdy(point)));
    fragColor = vec4(lighting(mix(uColor, uEllipseColor, inside), vN, vL, vE), 1);
}
