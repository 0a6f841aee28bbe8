// Smooth noise from the built-in Noise3, whose four channels are four octaves. It repeats every 1.

uniform sampler3D Noise3;

// The sum of the octaves, from -1 to 1 and mostly within 0.3 of 0.
float noiseAt(vec3 point) { return dot(textureLod(Noise3, point, 0.0), vec4(1)) - 2.0; }

// The sum of the octaves' sizes, from 0 to about 0.5. It has a crease where one changes sign.
// The finest octave is left out: with two texels to a wave, its creases would show their grid.
float turbulenceAt(vec3 point) {
    return dot(abs(textureLod(Noise3, point, 0.0) - 0.5), vec4(1, 1, 1, 0));
}
