#version 330 core
// Elliptical dots whose outlines are roughened by noise.

uniform float uAd = 0.1;                         // [0.01, 0.5] Diameter of a dot in s
uniform float uBd = 0.1;                         // [0.01, 0.5] Diameter of a dot in t
uniform float uTol = 0.0;                        // [0, 1] Width of the blend at a dot's edge
uniform float uNoiseAmp = 0.05;                  // [0, 1, log] How far the noise moves an edge
uniform float uNoiseFreq = 4.0;                  // [0, 10] How fine the noise is
uniform bool uNoiseFromPosition = false;         // Read the noise at the model's xyz, not at (s,t)
uniform float uDotSize = 1.0;                    // [0.1, 1] Shrinks the dots, so that they part
uniform vec3 uColor = vec3(0.04, 0.4, 0.52);     // [color] Between the dots
uniform vec3 uDotColor = vec3(1.0, 0.52, 0.16);  // [color] Inside the dots

#include "lib/coverage.glsl"
#include "lib/lighting.glsl"
#include "lib/noise.glsl"

in vec3 vN, vL, vE, vMC;
in vec2 vST;
out vec4 fragColor;

// The share of a cell that its dot fills, when the noise adds `extra` to every offset. Both
// lengths count half cells. Far enough below 0, the noise opens a hole in the dot.
float filledShare(float radius, float extra) {
    vec2 ring = max(vec2(radius, -radius) - extra, 0.0);
    vec2 areas = min(0.7854 * ring * ring, 1.0);
    return areas.x - areas.y;
}

void main() {
    vec2 cell = vec2(uAd, uBd);
    vec2 offset = vST - (floor(vST / cell) + 0.5) * cell;
    float extra = uNoiseAmp * noiseAt(uNoiseFreq * (uNoiseFromPosition ? vMC : vec3(vST, 0)));
    // The very centre has no direction to be pushed in, so it takes that of s.
    float reach = length(offset);
    vec2 outward = reach > 0.0 ? offset / reach : vec2(1, 0);

    vec2 scale = 2.0 / (cell * uDotSize);
    vec2 point = (offset + extra * outward) * scale;
    float blend = max(uTol, 1e-6);  // smoothstep is undefined when its edges meet.
    float inside = 1.0 - smoothstep(1.0 - blend, 1.0 + blend, dot(point, point));

    // The rest is antialiasing. An edge that is sharper than a pixel takes the pixel's coverage.
    mat2 perPixel = mat2((dFdx(vST) + dFdx(extra) * outward) * scale,
                         (dFdy(vST) + dFdy(extra) * outward) * scale);
    float steepness = length(normalize(outward * scale) * perPixel) + 1e-9;
    inside = mix(discCoverage(point, perPixel), inside, smoothstep(0.5, 1.0, uTol / steepness));

    // As cells shrink toward two pixels they fade to their mean colour, from the edges inward.
    float cellsPerPixel = max(length(dFdx(vST) / cell), length(dFdy(vST) / cell));
    float nearEdge = 1.0 - smoothstep(0.7, 1.0, abs(length(point) - 1.0) / steepness);
    float fade =
        max(nearEdge * smoothstep(0.22, 0.45, cellsPerPixel), smoothstep(0.5, 0.6, cellsPerPixel));
    inside = mix(inside, filledShare(uDotSize, 2.0 * extra * inversesqrt(uAd * uBd)), fade);

    fragColor = vec4(lighting(mix(uColor, uDotColor, inside), vN, vL, vE), 1);
}
