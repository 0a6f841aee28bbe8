#version 330 core
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

uniform float uDistance = 0.22;  // [0, 2] How far a triangle flies
uniform float uShrinkage = 0.3;  // [0, 1] How much of its size it loses on the way
uniform float uSpeed = 0.2;      // [0, 2] Waves a second

uniform mat4 uModelView, uModelViewProjection;
uniform mat3 uNormalMatrix;
uniform vec3 uLightPosition;
uniform float uTime;

#include "lib/hash.glsl"

out vec3 vN, vL, vE;
out float vFlight;

void main() {
    mat3 corners =
        mat3(gl_in[0].gl_Position.xyz, gl_in[1].gl_Position.xyz, gl_in[2].gl_Position.xyz);
    vec3 centre = corners * vec3(1.0 / 3.0);
    vec3 normal = cross(corners[1] - corners[0], corners[2] - corners[0]);
    if (dot(normal, normal) < 1e-30) return;
    normal = normalize(normal);

    // A wave passes through the model, and lifts each triangle by a share of its own.
    float wave = sin(dot(centre, vec3(1.4, 1.4, 0)) - 6.2831853 * uSpeed * uTime);
    float flight = smoothstep(0.0, 1.0, wave) * mix(0.3, 1.0, hash2(ivec2(gl_PrimitiveIDIn, 0)).x);
    for (int i = 0; i < 3; ++i) {
        vec4 moved =
            vec4(mix(corners[i], centre, uShrinkage * flight) + uDistance * flight * normal, 1);
        vN = uNormalMatrix * normal;
        vE = -(uModelView * moved).xyz;
        vL = uLightPosition + vE;
        vFlight = flight;
        gl_Position = uModelViewProjection * moved;
        EmitVertex();
    }
}
