// Turns every colour about the grey axis, and scales its distance from it.

uniform float hue = 30.0;        // [-180, 180] Degrees; 120 turns red to green
uniform float saturation = 1.2;  // [0, 3] 0 is grey, 1 leaves it alone

vec4 color(vec4 pixel) {
    // A turn about the grey axis treats the channels alike, so three weights say it all: a
    // channel's own, and those of the two that lie 120 degrees to either side of it.
    vec3 weights = (1.0 + 2.0 * saturation * cos(radians(hue + vec3(0, -120, 120)))) / 3.0;
    vec3 turned = weights.x * pixel.rgb + weights.y * pixel.brg + weights.z * pixel.gbr;
    return vec4(max(turned, 0.0), pixel.a);
}
