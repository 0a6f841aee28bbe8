#version 330 core
// Stripes on a lit surface.

// Each uniform gets a control. Its comment gives
// the range and the help.
uniform float uStripes = 8.0;  // [1, 40] How many
uniform vec3 uColor = vec3(0.1, 0.4, 0.6);  // [color]
uniform vec3 uInk = vec3(1.0, 0.6, 0.2);    // [color]

// Dapple sets these, if you declare them:
// uniform float uTime;       Seconds
// uniform sampler3D Noise3;  Four octaves of noise

in vec3 vN;   // The normal, in eye space
in vec3 vL;   // Toward the light
in vec3 vMC;  // The position in the model
in vec2 vST;  // Texture coordinates

out vec4 fragColor;

// 1 where there is ink, and 0 elsewhere.
float pattern() {
    float wave = sin(6.2832 * uStripes * vST.t);
    return smoothstep(-0.1, 0.1, wave);
}

void main() {
    vec3 color = mix(uColor, uInk, pattern());
    float facing = dot(normalize(vN), normalize(vL));
    float light = 0.25 + 0.75 * max(facing, 0.0);
    fragColor = vec4(color * light, 1.0);
}
