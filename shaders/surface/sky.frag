#version 330 core
// A cube map as the scene's backdrop. Give it a sphere or a cube.

uniform samplerCube uEnvironment;  // [textures/sunset.jpg] A panorama of the surroundings
uniform float uBrightness = 1.0;   // [0, 2]

in vec3 vDirection;
out vec4 fragColor;

void main() { fragColor = vec4(uBrightness * texture(uEnvironment, vDirection).rgb, 1); }
