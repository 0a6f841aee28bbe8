#version 330 core
// A colour times a texture, with per-fragment lighting.

uniform vec3 uColor = vec3(0.59);  // [color] Multiplies the texture and the mesh's own colours
uniform sampler2D uTexture;        // Without one, that of the mesh's own material

#include "lib/lighting.glsl"

in vec3 vN, vL, vE;
in vec2 vST;
in vec4 vColor;
out vec4 fragColor;

void main() {
    vec4 color = vec4(uColor, 1) * vColor * texture(uTexture, vST);
    fragColor = vec4(lighting(color.rgb, vN, vL, vE), color.a);
}
