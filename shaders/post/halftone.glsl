// Prints the picture in dots of ink, which grow where it is dark.
#include "lib/color.glsl"

uniform int inks = 0;                          // [four colours | black, const]
uniform float pitch = 5.0;                     // [3, 40, log, px] From one dot to the next
uniform float angle = 45.0;                    // [0, 90] Of the black dots' rows, in degrees
uniform vec3 paperColor = vec3(1, 0.97, 0.9);  // [color]

// Whether ink lies here, when it is to cover the given share of the paper.
float inked(float share, float degrees) {
    vec2 axis = vec2(cos(radians(degrees)), sin(radians(degrees))) / pitch;
    vec2 place = vec2(dot(fragCoord, axis), dot(fragCoord, vec2(-axis.y, axis.x)));
    // Hills on a grid, flooded to the height `share`: dots, then a chequer, then holes.
    vec2 hills = smoothstep(0.0, 0.5, abs(fract(place) - 0.5));
    float soft = 1.2 / pitch;
    return clamp((share * (1.0 + soft) - 0.5 * (hills.x + hills.y)) / soft, 0.0, 1.0);
}

vec4 color(vec4 pixel) {
    vec3 light = clamp(straightColor(pixel), 0.0, 1.0);
    if (inks == 1) return vec4(paperColor * (1.0 - inked(1.0 - luma(light), angle)), 1) * pixel.a;

    // Black does part of the work in the dark tones. The inks' rows cross at a printer's angles.
    float black = smoothstep(0.3, 1.1, 1.0 - max(light.r, max(light.g, light.b)));
    vec3 share = max(1.0 - light / (1.0 - black), 0.0);
    vec3 ink = vec3(inked(share.r, angle - 30.0), inked(share.g, angle + 30.0),
                    inked(share.b, angle - 45.0));
    return vec4(paperColor * (1.0 - 0.9 * ink) * (1.0 - 0.9 * inked(black, angle)), 1) * pixel.a;
}
