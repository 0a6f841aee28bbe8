// Darkens the picture toward its corners.

uniform float strength = 0.75;  // [0, 1] How dark the corners get
uniform float start = 0.3;      // [0, 0.95] Where darkening begins: 0 is the centre, 1 a corner

vec4 color(vec4 pixel) {
    float fromCentre = length(fragUv - 0.5) * sqrt(2.0);
    // Neighbouring pixels can share this division, unlike the one inside smoothstep.
    float steepness = 1.0 / max(1.0 - start, 0.01);
    float darkness = strength * smoothstep(0.0, 1.0, (fromCentre - start) * steepness);
    return vec4(pixel.rgb * (1.0 - darkness), pixel.a);
}
