// Ink lines where the scene's normals or its depth change sharply, found by Sobel's kernels.

uniform int width = 1;                          // [1, 8, const, px] A line is twice this wide
uniform float crease = 0.8;                     // [0.05, 2, log] The least change of normal to ink
uniform float depthStep = 0.04;                 // [0.002, 1, log] The least step, over the depth
uniform vec3 inkColor = vec3(0.06, 0.04, 0.1);  // [color]

// The normal, and 1 / depth, which changes evenly across anything flat.
vec4 shape(int x, int y) {
    return vec4(sceneNormal(x * width, y * width),
                1.0 / max(sceneDepth(x * width, y * width), 1e-6));
}

vec4 stencil() {
    vec4 rising = shape(1, 1) - shape(-1, -1);
    vec4 falling = shape(1, -1) - shape(-1, 1);
    vec4 across = (3.0 * (rising + falling) + 10.0 * (shape(1, 0) - shape(-1, 0))) / 16.0;
    vec4 up = (3.0 * (rising - falling) + 10.0 * (shape(0, 1) - shape(0, -1))) / 16.0;
    vec4 squares = across * across + up * up;

    // Depth changes fast on a slope too, but there the neighbours' mean is the pixel's own value.
    float here = shape(0, 0).w;
    float around = shape(-1, 0).w + shape(1, 0).w + shape(0, -1).w + shape(0, 1).w;
    float stepped = min(sqrt(squares.w), abs(around - 4.0 * here)) / here;
    float bent = sqrt(squares.x + squares.y + squares.z);
    float ink = smoothstep(0.6, 1.4, max(bent / crease, stepped / depthStep));
    return mix(tap(0, 0), vec4(inkColor, 1), ink);
}
