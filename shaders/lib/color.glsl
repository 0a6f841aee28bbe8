// Measures and conversions of colour.

float luma(vec3 color) { return dot(color, vec3(0.21, 0.72, 0.07)); }

// A pixel's own colour: buffers hold it multiplied by alpha.
vec3 straightColor(vec4 pixel) { return pixel.rgb / max(pixel.a, 1e-4); }

// Hue counts turns from red, and so runs from 0 to 1. A grey has hue 0.
vec3 rgbToHsv(vec3 color) {
    float value = max(color.r, max(color.g, color.b));
    float chroma = value - min(color.r, min(color.g, color.b));
    vec3 sixths = (color.gbr - color.brg) / max(chroma, 1e-6) + vec3(0, 2, 4);
    float hue = value == color.r ? sixths.r : value == color.g ? sixths.g : sixths.b;
    return vec3(fract(hue / 6.0), chroma / max(value, 1e-6), value);
}

vec3 hsvToRgb(vec3 hsv) {
    vec3 sixthsFromOpposite = abs(6.0 * fract(hsv.x - vec3(0, 1, 2) / 3.0) - 3.0);
    return hsv.z * mix(vec3(1), clamp(sixthsFromOpposite - 1.0, 0.0, 1.0), hsv.y);
}

// A cosine palette: each channel is a wave in `t` that peaks at its own phase, in turns.
vec3 palette(float t, vec3 phases) { return 0.5 + 0.5 * cos(6.2831853 * (t - phases)); }
