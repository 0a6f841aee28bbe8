#version 330 core
// Four maps of one brick wall, all from the same heights. They tile.
#include "lib/hash.glsl"
#include "lib/noise.glsl"

uniform int map = 0;  // [colour | occlusion | tangent | sphere]

in vec2 vST;
out vec4 fragColor;

const vec2 count = vec2(10, 16);

// In bricks, with every other row shifted by half of one.
vec2 inWall(vec2 st) { return st * count + vec2(0.5 * floor(st.t * count.y), 0); }

// How far inside its brick a point is, in rows. The noise chips the edges.
float inset(vec2 st) {
    vec2 corner = (abs(fract(inWall(st)) - 0.5) - 0.5) * vec2(2, 1) + 0.22;
    return 0.18 - length(max(corner, 0.0)) - min(max(corner.x, corner.y), 0.0) +
           0.09 * noiseAt(vec3(4.0 * st, 0.3));
}

float height(vec2 st) {
    return smoothstep(-0.02, 0.2, inset(st)) * (0.005 + 0.005 * noiseAt(vec3(2.0 * st, 0.7)));
}

vec3 tangentNormal() {
    vec2 texel = vec2(1.0 / 512.0, 0);
    vec2 rise = vec2(height(vST + texel.xy) - height(vST - texel.xy),
                     height(vST + texel.yx) - height(vST - texel.yx));
    return normalize(vec3(-rise * vec2(0.7, 1), 2.0 * texel.x));
}

// East, north and up on the built-in sphere.
mat3 sphereFrame() {
    float longitude = 6.2831853 * vST.s;
    float fromSouth = 3.1415927 * vST.t;
    vec3 outward = -vec3(sin(longitude), 0, cos(longitude));
    vec3 up = sin(fromSouth) * outward + vec3(0, -cos(fromSouth), 0);
    vec3 east = vec3(outward.z, 0, -outward.x);
    return mat3(east, cross(up, east), up);
}

vec3 encoded(vec3 normal) { return (127.0 * normal + 128.0) / 255.0; }

vec3 paint() {
    vec2 random = hash2(ivec2(mod(floor(inWall(vST)), count)));
    vec3 clay = mix(vec3(0.72, 0.3, 0.2), vec3(0.86, 0.5, 0.3), random.x) * (0.8 + 0.25 * random.y);
    clay *= 1.0 + 0.35 * noiseAt(vec3(3.0 * vST, 0.1));
    return mix(vec3(0.56, 0.53, 0.48), clay, smoothstep(0.0, 0.05, inset(vST)));
}

void main() {
    vec3 maps[4] = vec3[](paint(), vec3(mix(0.45, 1.0, smoothstep(-0.05, 0.25, inset(vST)))),
                          encoded(tangentNormal()), encoded(sphereFrame() * tangentNormal()));
    fragColor = vec4(maps[map], 1);
}
