#version 330 core
// A colour times a texture, exactly as they are.

uniform vec3 uColor = vec3(1);  // [color] Multiplies the texture and the mesh's own colours
uniform sampler2D uTexture;     // Without one, that of the mesh's own material

in vec2 vST;
in vec4 vColor;
out vec4 fragColor;

void main() { fragColor = vec4(uColor, 1) * vColor * texture(uTexture, vST); }
