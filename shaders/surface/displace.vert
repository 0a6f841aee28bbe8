#version 330 core

uniform float uHeight = 0.6;      // [0, 1.5] How far the noise moves a vertex
uniform float uNoiseFreq = 0.45;  // [0.02, 1, log] How fine the lumps are
uniform float uSpeed = 0.1;       // [0, 0.5] How fast the noise drifts through the model

uniform mat4 uModelView, uModelViewProjection;
uniform mat3 uNormalMatrix;
uniform vec3 uLightPosition;
uniform float uTime;
uniform sampler3D Noise3;

in vec4 aPosition;
in vec3 aNormal;
out vec3 vN, vL, vE;
out float vNoise;

// Only the two coarse octaves: finer ones would fall between the vertices.
float lumpAt(vec3 point) {
    vec4 octaves = textureLod(Noise3, uNoiseFreq * point + vec3(0.3, -uSpeed * uTime, 0.1), 0.0);
    return octaves.r + 0.3 * octaves.g - 0.65;
}

void main() {
    vec3 point = aPosition.xyz;
    vNoise = lumpAt(point);
    vec4 moved = vec4(point + uHeight * vNoise * aNormal, 1);

    // The normal leans away from the direction in which the surface now rises.
    vec2 texel = vec2(1.0 / (64.0 * uNoiseFreq), 0);
    vec3 rise = vec3(lumpAt(point + texel.xyy) - lumpAt(point - texel.xyy),
                     lumpAt(point + texel.yxy) - lumpAt(point - texel.yxy),
                     lumpAt(point + texel.yyx) - lumpAt(point - texel.yyx)) /
                (2.0 * texel.x);
    vN = normalize(uNormalMatrix * (aNormal - uHeight * (rise - dot(rise, aNormal) * aNormal)));

    vE = -(uModelView * moved).xyz;
    vL = uLightPosition + vE;
    gl_Position = uModelViewProjection * moved;
}
