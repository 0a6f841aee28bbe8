#version 400 core
// Islands on any mesh: tessellation stages cut its triangles finer, and raise them by noise.

uniform vec3 uSeaColor = vec3(0.05, 0.25, 0.6);   // [color]
uniform vec3 uLandColor = vec3(0.25, 0.6, 0.22);  // [color]

#include "lib/lighting.glsl"

in vec3 vN, vL, vE;
in float vAltitude;
out vec4 fragColor;

const vec3 shallows = vec3(0.1, 0.6, 0.7);
const vec3 sand = vec3(0.72, 0.58, 0.34);
const vec3 rock = vec3(0.45, 0.36, 0.3);
const vec3 snow = vec3(0.55, 0.6, 0.7);

float above(float altitude, float blend) {
    return smoothstep(altitude - blend, altitude + blend, vAltitude);
}

void main() {
    vec3 color = mix(uSeaColor, shallows, above(0.0, 0.09));
    color = mix(color, sand, above(0.0, 0.004));
    color = mix(color, uLandColor, above(0.03, 0.015));
    color = mix(color, rock, above(0.13, 0.04));
    color = mix(color, snow, above(0.22, 0.015));
    // Land takes its triangle's own normal, so that every facet shows.
    vec3 facet = cross(dFdx(vE), dFdy(vE));
    fragColor = vec4(lighting(color, vAltitude > 0.0 ? facet : vN, vL, vE), 1);
}
