#version 330 core
// Bumps that are only in the lighting: the normal comes from a tangent-space or object-space map.

uniform int uSpace = 0;         // [tangent | object] Which of the two maps is used
uniform sampler2D uTangentMap;  // [textures/bricks-tangent.png] Fits any mesh
uniform sampler2D uObjectMap;   // [textures/bricks-sphere.png] Fits one mesh: this one, the sphere
uniform bool uFlipGreen = false;  // For a map whose green points down, as those made for DirectX do
uniform float uBumpiness = 1.0;   // [0, 2] 0 leaves the mesh's own normal
uniform vec3 uColor = vec3(0.85, 0.48, 0.34);  // [color] Multiplies the texture
uniform sampler2D uTexture;                    // Without one, that of the mesh's own material
uniform mat3 uNormalMatrix;

#include "lib/lighting.glsl"

in vec3 vN, vL, vE;
in vec4 vTangent;  // The way s grows; w is -1 where (s,t) is mirrored
in vec2 vST;
in vec4 vColor;
out vec4 fragColor;

// The byte 128 stands for exactly 0, so that a flat map changes nothing.
vec3 unpacked(sampler2D map) {
    vec3 normal = (texture(map, vST).rgb * 255.0 - 128.0) / 127.0;
    return uFlipGreen ? normal * vec3(1, -1, 1) : normal;
}

void main() {
    vec3 N = normalize(vN);
    // Interpolation skews the tangent, so the frame is squared up again.
    vec3 across = cross(N, vTangent.xyz);
    across /= max(length(across), 1e-6);
    mat3 tangentToEye = mat3(cross(across, N), vTangent.w < 0.0 ? -across : across, N);

    vec3 mapped =
        uSpace == 0 ? tangentToEye * unpacked(uTangentMap) : uNormalMatrix * unpacked(uObjectMap);
    vec3 normal = mix(N, mapped / max(length(mapped), 1e-6), uBumpiness);
    vec3 color = uColor * vColor.rgb * texture(uTexture, vST).rgb;
    fragColor = vec4(lighting(color, normal, vL, vE), 1);
}
