#version 330 core
// Marble: layers through the solid, folded by turbulence.

uniform float uVeins = 1.9;                        // [0.2, 8, log] Veins in a unit of length
uniform float uTurbulence = 3.0;                   // [0, 10] How far they wander
uniform float uNoiseFreq = 0.25;                   // [0.02, 1, log] How fine the folds are
uniform vec3 uColor = vec3(0.02, 0.26, 0.21);      // [color] The stone
uniform vec3 uVeinColor = vec3(0.54, 0.62, 0.55);  // [color]

#include "lib/lighting.glsl"
#include "lib/noise.glsl"

in vec3 vN, vL, vE, vMC;
out vec4 fragColor;

// A thread in a wide stain, at each layer. The thread pales once it is thinner than a pixel.
float vein(float layer) {
    float away = abs(fract(layer) - 0.5);
    float width = 0.02 + 0.5 * fwidth(layer);
    return 0.35 * exp(-6.0 * away) + 0.012 / width * exp(-away / width);
}

void main() {
    // The second, finer set of veins crosses the first.
    vec3 place = uNoiseFreq * vMC;
    vec2 folds = vec2(turbulenceAt(place + 0.37), turbulenceAt(place.yzx + 0.81));
    vec2 layers = uVeins * vMC * mat2x3(0.6, 0.7, 0.4, -1.3, 0.9, 0.8) + uTurbulence * folds;
    float veined = vein(layers.x) + 0.4 * vein(layers.y);
    fragColor = vec4(lighting(mix(uColor, uVeinColor, min(veined, 1.0)), vN, vL, vE), 1);
}
