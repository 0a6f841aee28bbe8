// Antialiasing for patterns: how much of a pixel a shape covers.

// For the disc of radius 1. `perPixel` holds dFdx(point) and dFdy(point). A line one pixel long
// is laid through the pixel, across the disc's edge, and the share of it that is inside is exact.
// So a pixel farther than half that from the edge gets 0 or 1, however the disc is squashed.
float discCoverage(vec2 point, mat2 perPixel) {
    vec2 across = point * perPixel + vec2(1e-12, 0);
    vec2 line = perPixel * normalize(across);
    // Solves |point + t line| = 1 for t.
    float a = max(dot(line, line), 1e-20);
    float b = dot(point, line);
    float root = sqrt(max(b * b - a * (dot(point, point) - 1.0), 0.0));
    vec2 ends = clamp(vec2(-b - root, -b + root) / a, -0.5, 0.5);
    return ends.y - ends.x;
}

// For stripes centred on the whole numbers of `x`, which take the share `width` of the surface.
// It averages over the pixel, so stripes too fine to see turn to an even tone.
float stripeCoverage(float x, float width) {
    float pixel = max(fwidth(x), 1e-4);
    vec2 ends = fract(x) + 0.5 * (width + vec2(-pixel, pixel));
    vec2 inkSoFar = floor(ends) * width + min(fract(ends), width);
    return mix((inkSoFar.y - inkSoFar.x) / pixel, width, smoothstep(0.3, 0.6, pixel));
}
