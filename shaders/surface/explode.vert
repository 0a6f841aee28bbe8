#version 330 core

in vec4 aPosition;

// The geometry stage works in the model's own space, and projects afterward.
void main() { gl_Position = aPosition; }
