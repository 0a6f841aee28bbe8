#version 330 core

uniform bool doIwobble = true;    // [key Space] Switches the wobble
uniform float wobbliness = 0.25;  // [0, 10, log, key W E] How far a vertex sways, in clip space
uniform float wobbleSpeed = 5.0;  // [0, 20] Radians a second
uniform float wobbleSize = 0.2;   // [0.05, 10, log] The height in which the sway turns by a radian

uniform mat4 uModel, uModelView, uModelViewProjection;
uniform mat3 uNormalMatrix;
uniform vec3 uLightPosition;
uniform float uTime;

in vec4 aPosition;
in vec3 aNormal;
in vec4 aColor;
out vec3 vN, vL, vE;
out vec4 vColor;

void main() {
    vE = -(uModelView * aPosition).xyz;
    vL = uLightPosition + vE;
    vN = normalize(uNormalMatrix * aNormal);
    vColor = aColor;

    gl_Position = uModelViewProjection * aPosition;
    float height = (uModel * aPosition).y;
    if (doIwobble) gl_Position.x += wobbliness * sin(wobbleSpeed * uTime + height / wobbleSize);
}
