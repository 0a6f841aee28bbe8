// Turns every colour about the grey axis, and scales its distance from it.

uniform float hue = 30.0;        // [-180, 180] Degrees; 120 turns red to green
uniform float saturation = 1.2;  // [0, 3] 0 is grey, 1 leaves it alone

vec4 color(vec4 pixel) {
    vec3 grey = vec3(dot(pixel.rgb, vec3(1.0 / 3.0)));
    vec3 tint = pixel.rgb - grey;
    vec3 quarterTurned = (pixel.brg - pixel.gbr) * inversesqrt(3.0);
    vec2 turn = saturation * vec2(cos(radians(hue)), sin(radians(hue)));
    return vec4(max(grey + turn.x * tint + turn.y * quarterTurned, 0.0), pixel.a);
}
