// Redraws the picture in large square pixels.

uniform int size = 8;  // [1, 64, log, px] The side of a square
uniform vec2 uResolution;

// Four reads to a square keep small things from flickering as they move.
vec4 gather(vec2 uv) {
    vec2 square = float(size) / uResolution;
    vec2 centre = (floor(uv / square) + 0.5) * square;
    vec2 rising = 0.25 * float(size - 1) / uResolution;
    vec2 falling = rising * vec2(1, -1);
    return 0.25 * (pictureAt(centre + rising) + pictureAt(centre - rising) +
                   pictureAt(centre + falling) + pictureAt(centre - falling));
}
