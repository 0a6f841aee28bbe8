#version 330 core
// Lumps that drift over the mesh: the vertex stage moves each vertex along its normal by noise.

uniform vec3 uColor = vec3(0.42, 0.12, 0.7);    // [color] The hollows
uniform vec3 uPeakColor = vec3(1.0, 0.5, 0.3);  // [color] The peaks

#include "lib/lighting.glsl"

in vec3 vN, vL, vE;
in float vNoise;
out vec4 fragColor;

void main() {
    vec3 color = mix(uColor, uPeakColor, smoothstep(-0.2, 0.2, vNoise));
    fragColor = vec4(lighting(color, vN, vL, vE), 1);
}
