// Darkens rows by a sine, like the gaps between the lines of a television.

uniform float pitch = 4.0;      // [2, 32, log, px] From one line to the next
uniform float strength = 0.35;  // [0, 1] How dark the gaps are

vec4 color(vec4 pixel) {
    float wave = sin(6.2831853 * fragCoord.y / pitch);
    return vec4(pixel.rgb * (1.0 - strength * (0.5 + 0.5 * wave)), pixel.a);
}
