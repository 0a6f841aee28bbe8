#version 330 core
// A panorama of a lake at sunset: s is the compass bearing, and t runs from straight down to up.
#include "lib/noise.glsl"

in vec2 vST;
out vec4 fragColor;

const vec3 sun = normalize(vec3(-0.55, 0.15, -0.8));

vec3 air(vec3 ray) {
    float sunward = 0.5 + 0.5 * dot(ray, sun);
    vec3 horizon = mix(vec3(0.85, 0.5, 0.55), vec3(1.0, 0.62, 0.28), sunward * sunward);
    vec3 color = mix(horizon, vec3(0.42, 0.42, 0.68), smoothstep(0.0, 0.35, ray.y));
    color = mix(color, vec3(0.08, 0.2, 0.48), smoothstep(0.15, 0.85, ray.y));
    return color + vec3(1, 0.7, 0.35) * (0.35 * pow(sunward, 50.0) + 1.5 * pow(sunward, 1500.0));
}

vec3 aboveWater(vec3 ray) {
    vec2 overhead = ray.xz / (ray.y + 0.18);
    float cloud =
        noiseAt(vec3(overhead * vec2(0.07, 0.13), 0.2)) + 0.3 * noiseAt(vec3(0.4 * overhead, 0.6));
    vec3 lit = mix(vec3(1.0, 0.8, 0.62), vec3(0.55, 0.38, 0.52), smoothstep(0.08, 0.35, cloud));
    vec3 color =
        mix(air(ray), lit, 0.85 * smoothstep(0.0, 0.2, cloud) * smoothstep(0.03, 0.2, ray.y));
    // Three ranges of hills, the palest farthest.
    for (float range = 1.0; range <= 3.0; ++range) {
        float ridge =
            0.13 - 0.033 * range + 0.2 * noiseAt(vec3(0.4 * normalize(ray.xz), 0.27 * range));
        vec3 hill = mix(air(vec3(ray.x, 0.08, ray.z)), vec3(0.07, 0.08, 0.2), 0.2 + 0.24 * range);
        color = mix(hill, color, smoothstep(-0.003, 0.003, ray.y - ridge));
    }
    return color;
}

void main() {
    vec2 angles = (vST - 0.5) * vec2(6.2831853, 3.1415927);
    vec3 ray = vec3(sin(angles.x) * cos(angles.y), sin(angles.y), -cos(angles.x) * cos(angles.y));
    float down = max(-ray.y, 0.0);
    float ripple = 0.35 * down * noiseAt(vec3(ray.xz / (down + 0.05) * vec2(0.1, 0.3), 0.5));
    vec3 color = aboveWater(normalize(vec3(ray.x, abs(ray.y + ripple), ray.z)));
    if (ray.y < 0.0) color = mix(vec3(0.02, 0.08, 0.16), color, 0.85 * exp(-1.8 * down));
    fragColor = vec4(color, 1);
}
