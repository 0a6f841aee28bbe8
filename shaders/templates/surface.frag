#version 330 core
// Stripes on a lit surface.

// A uniform with a default gets a control. Its comment gives the range and the help.
uniform vec3 uColor = vec3(0.2, 0.45, 0.85);       // [color]
uniform vec3 uStripeColor = vec3(0.9, 0.5, 0.15);  // [color]
uniform float uStripes = 8.0;                      // [1, 40] How many there are
uniform float uTime;                               // Seconds, set by Dapple

in vec3 vN;   // The normal, in eye space
in vec3 vL;   // Toward the light
in vec2 vST;  // Texture coordinates

out vec4 fragColor;

void main() {
    float wave = sin(6.2832 * uStripes * vST.t + uTime);
    vec3 color = mix(uColor, uStripeColor, smoothstep(-0.1, 0.1, wave));
    float diffuse = max(dot(normalize(vN), normalize(vL)), 0.0);
    fragColor = vec4(color * (0.25 + 0.75 * diffuse), 1.0);
}
