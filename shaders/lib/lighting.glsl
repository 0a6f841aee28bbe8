// Per-fragment Phong lighting, from vectors in eye space.

uniform float uKa = 0.25;               // [0, 1] Ambient light
uniform float uKd = 0.75;               // [0, 1] Diffuse light
uniform float uKs = 0.5;                // [0, 1] Strength of the highlight
uniform float uShininess = 40.0;        // [1, 256, log] Larger gives a smaller highlight
uniform vec3 uSpecularColor = vec3(1);  // [color] Colour of the highlight

// The vectors point away from the surface, and may have any length.
vec3 lighting(vec3 color, vec3 normal, vec3 toLight, vec3 toEye) {
    vec3 N = normalize(normal);
    vec3 L = normalize(toLight);
    float facing = dot(N, L);
    // pow(0, y) is undefined for y <= 0, which a typed value may be.
    float alignment = max(dot(normalize(toEye), reflect(-L, N)), 1e-30);
    float highlight = facing > 0.0 ? pow(alignment, uShininess) : 0.0;
    return (uKa + uKd * max(facing, 0.0)) * color + uKs * highlight * uSpecularColor;
}
