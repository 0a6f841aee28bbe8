#version 330 core
// Glass or chrome: reflects and refracts a cube map.

uniform samplerCube uEnvironment;           // [textures/sunset.jpg] A panorama of the surroundings
uniform float uIndex = 1.45;                // [1, 2.5] Of refraction: water 1.33, diamond 2.42
uniform float uDispersion = 0.02;           // [0, 0.2] How much more blue is bent than red
uniform float uMirror = 0.1;                // [0, 1] The share reflected head on; 1 is chrome
uniform vec3 uColor = vec3(0.85, 0.97, 1);  // [color] Tints what passes through
uniform mat4 uView;

in vec3 vN, vE;
out vec4 fragColor;

// The cube map is fixed in the world, and `ray` is in eye space.
vec3 seenAlong(vec3 ray) { return texture(uEnvironment, ray * mat3(uView)).rgb; }

// The far side is unknown, so it is taken to be a ball's, which bends the ray as much again.
vec3 seenThrough(vec3 ray, vec3 normal, float index) {
    return seenAlong(reflect(-ray, refract(ray, normal, 1.0 / max(index, 1.0))));
}

void main() {
    vec3 ray = -normalize(vE);
    vec3 N = faceforward(normalize(vN), ray, vN);
    vec3 through =
        vec3(seenThrough(ray, N, uIndex).r, seenThrough(ray, N, uIndex + 0.5 * uDispersion).g,
             seenThrough(ray, N, uIndex + uDispersion).b);
    // Schlick's approximation: any surface is a mirror when seen edge on.
    float reflected = mix(uMirror, 1.0, pow(max(1.0 + dot(ray, N), 1e-6), 5.0));
    fragColor = vec4(mix(uColor * through, seenAlong(reflect(ray, N)), reflected), 1);
}
