#version 330 core
// Elliptical dots whose outlines are roughened by noise.

uniform float uAd = 0.1;                         // [0.01, 0.5] Diameter of a dot in s
uniform float uBd = 0.1;                         // [0.01, 0.5] Diameter of a dot in t
uniform float uTol = 0.0;                        // [0, 1] Width of the blend at a dot's edge
uniform float uNoiseAmp = 0.05;                  // [0, 1, log] How far the noise moves an edge
uniform float uNoiseFreq = 4.0;                  // [0, 10] How fine the noise is
uniform bool uNoiseFromPosition = false;         // Read the noise at the model's xyz, not at (s,t)
uniform vec3 uColor = vec3(0.08, 0.36, 0.52);    // [color] Between the dots
uniform vec3 uDotColor = vec3(1.0, 0.52, 0.16);  // [color] Inside the dots
uniform sampler3D Noise3;

#include "lib/lighting.glsl"

in vec3 vN, vL, vE, vMC;
in vec2 vST;
out vec4 fragColor;

void main() {
    vec2 diameters = vec2(uAd, uBd);
    vec2 offset = vST - (floor(vST / diameters) + 0.5) * diameters;

    vec4 octaves = texture(Noise3, uNoiseFreq * (uNoiseFromPosition ? vMC : vec3(vST, 0)));
    float extra = uNoiseAmp * (octaves.r + octaves.g + octaves.b + octaves.a - 2.0);
    // The very centre has no direction to be pushed in, so it takes that of s.
    float reach = length(offset);
    offset += extra * (reach > 0.0 ? offset / reach : vec2(1, 0));

    vec2 scaled = 2.0 * offset / diameters;
    float blend = max(uTol, 1e-6);  // smoothstep is undefined when its edges meet.
    float outside = smoothstep(1.0 - blend, 1.0 + blend, dot(scaled, scaled));
    fragColor = vec4(lighting(mix(uDotColor, uColor, outside), vN, vL, vE), 1);
}
