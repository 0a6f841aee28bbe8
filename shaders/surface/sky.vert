#version 330 core

uniform mat4 uView, uProjection;

in vec4 aPosition;
out vec3 vDirection;

void main() {
    // The camera's turn counts and its position does not, so the mesh always surrounds it.
    vDirection = aPosition.xyz;
    gl_Position = uProjection * vec4(mat3(uView) * vDirection, 1);
    gl_Position.z = 0.999999 * gl_Position.w;  // Behind everything else
}
