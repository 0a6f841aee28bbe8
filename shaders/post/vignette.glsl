// Darkens the picture toward its corners.

uniform float strength = 0.75;  // [0, 1] How dark the corners get
uniform float start = 0.3;      // [0, 0.95] Where darkening begins: 0 is the centre, 1 a corner

vec4 color(vec4 pixel) {
    float fromCentre = length(fragUv - 0.5) * sqrt(2.0);
    float darkness = strength * smoothstep(min(start, 0.99), 1.0, fromCentre);
    return vec4(pixel.rgb * (1.0 - darkness), pixel.a);
}
