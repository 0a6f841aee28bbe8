#version 330 core
// Wood: growth rings round a trunk, bent by noise and streaked with fibres.

uniform float uRings = 14.0;                      // [1, 40, log] Rings in a unit of length
uniform float uWarp = 0.2;                        // [0, 1] How far noise bends them
uniform float uFibres = 0.5;                      // [0, 1] Strength of the streaks along the trunk
uniform vec3 uColor = vec3(0.82, 0.56, 0.3);      // [color] Spring wood
uniform vec3 uRingColor = vec3(0.45, 0.23, 0.1);  // [color] Autumn wood

#include "lib/lighting.glsl"
#include "lib/noise.glsl"

in vec3 vN, vL, vE, vMC;
out vec4 fragColor;

void main() {
    // The trunk runs nearly along x, and the noise is stretched the same way.
    float fromPith = length(vMC.yz + vec2(0.3, 0.2) + 0.12 * vMC.x);
    float age = uRings * (fromPith + uWarp * noiseAt(vMC * vec3(0.06, 0.2, 0.2) + 0.4));
    // A ring darkens slowly and ends at once. Rings too fine to see fade to their mean.
    float year = fract(age);
    float blur = fwidth(age);
    float ring = year * year * (1.0 - smoothstep(0.85 - min(blur, 0.5), 1.0, year));
    ring = mix(ring, 0.2, smoothstep(0.25, 0.6, blur));
    float fibre = uFibres * noiseAt(vMC * vec3(0.08, 2.5, 2.5));
    vec3 color = mix(uColor, uRingColor, max(0.15 + 1.1 * ring + 1.5 * fibre, 0.0));
    fragColor = vec4(lighting(color, vN, vL, vE), 1);
}
