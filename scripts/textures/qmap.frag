#version 330 core
// A q-map for the toon surface. Render it one pixel wide for each band.

uniform vec3 shadow = vec3(0.25);  // [color] What the ramp rises from
uniform vec2 uResolution;

out vec4 fragColor;

void main() {
    float light = floor(gl_FragCoord.x) / (uResolution.x - 1.0);
    fragColor = vec4(mix(shadow, vec3(1), light), 1);
}
