#version 400 core

in vec4 aPosition;
in vec3 aNormal;
out vec3 cornerNormal;

// The tessellation stages work in the model's own space, and project afterward.
void main() {
    gl_Position = aPosition;
    cornerNormal = aNormal;
}
