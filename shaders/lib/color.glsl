// Measures and conversions of colour.

float luma(vec3 color) { return dot(color, vec3(0.21, 0.72, 0.07)); }
