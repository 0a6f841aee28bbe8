#version 330 core
// Sways in the vertex stage, and fades with distance in the fragment stage.

uniform float haziness = 0.05;                 // [0, 1, log, key H J] Thickness of the haze
uniform int hazeMode = 0;                      // [darken | fog | per channel] What distance does
uniform vec3 fogColor = vec3(0.42, 0.5, 0.6);  // [color] What far things fade to in fog
uniform vec3 uColor = vec3(0.9, 0.5, 0.38);    // [color]

#include "lib/lighting.glsl"

in vec3 vN, vL, vE;
in vec4 vColor;
out vec4 fragColor;

void main() {
    vec3 color = lighting(uColor * vColor.rgb, vN, vL, vE);
    float depth = vE.z;
    // Red is lost first and blue last, which is why far hills look blue.
    vec3 thickness = hazeMode == 2 ? vec3(1.5, 1.0, 0.5) : vec3(1);
    vec3 clearness = exp(-haziness * depth * thickness);
    fragColor = vec4(mix(hazeMode == 1 ? fogColor : vec3(0), color, clearness), 1);
}
