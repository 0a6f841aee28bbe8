#version 330 core
// Stands in for a surface's own vertex stage where the overlays cannot use that.

uniform mat4 uModelViewProjection;
uniform mat3 uNormalMatrix;

in vec4 aPosition;
in vec3 aNormal;
in vec2 aTexCoord;

out vec3 overlayNormal;
out vec2 overlayST;

void main() {
    overlayNormal = uNormalMatrix * aNormal;
    overlayST = aTexCoord;
    gl_Position = uModelViewProjection * aPosition;
}
