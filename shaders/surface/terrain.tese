#version 400 core
layout(triangles, equal_spacing, ccw) in;

uniform float uHeight = 0.5;      // [0, 1] How high the mountains rise
uniform float uSeaLevel = -0.03;  // [-0.3, 0.3] Noise below this is under water
uniform float uNoiseFreq = 0.25;  // [0.02, 1, log] How small the islands are

uniform mat4 uModelView, uModelViewProjection;
uniform mat3 uNormalMatrix;
uniform vec3 uLightPosition;

#include "lib/noise.glsl"

in vec3 patchNormal[];
out vec3 vN, vL, vE;
out float vAltitude;

void main() {
    mat3 corners =
        mat3(gl_in[0].gl_Position.xyz, gl_in[1].gl_Position.xyz, gl_in[2].gl_Position.xyz);
    vec3 point = corners * gl_TessCoord;
    vec3 normal = normalize(mat3(patchNormal[0], patchNormal[1], patchNormal[2]) * gl_TessCoord);

    vAltitude = noiseAt(uNoiseFreq * point + vec3(0.3, 0.55, 0.6)) - uSeaLevel;
    vec4 moved = vec4(point + uHeight * max(vAltitude, 0.0) * normal, 1);
    vN = uNormalMatrix * normal;
    vE = -(uModelView * moved).xyz;
    vL = uLightPosition + vE;
    gl_Position = uModelViewProjection * moved;
}
