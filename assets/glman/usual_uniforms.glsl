// Where a legacy shader's uniforms start when it gives them no value, so that it shows something.
// A uniform takes the value, range and help of the one here that has its name and its kind.

uniform float uKa = 0.1;          // [0, 1] Ambient coefficient
uniform float uKd = 0.6;          // [0, 1] Diffuse coefficient
uniform float uKs = 0.3;          // [0, 1] Specular coefficient
uniform float uShininess = 10.0;  // [1, 200, log] Specular exponent

uniform float uLightX = 0.0;  // [-20, 20]
uniform float uLightY = 5.0;  // [-20, 20]
uniform float uLightZ = 5.0;  // [-20, 20]

uniform float uSc = 0.5;   // [0, 1] The ellipse's centre in s
uniform float uTc = 0.5;   // [0, 1] The ellipse's centre in t
uniform float uRs = 0.08;  // [0.01, 0.5] The ellipse's radius in s
uniform float uRt = 0.12;  // [0.01, 0.5] The ellipse's radius in t

uniform float uAd = 0.1;         // [0.01, 0.5] Ellipse diameter in s
uniform float uBd = 0.1;         // [0.01, 0.5] Ellipse diameter in t
uniform float uNoiseFreq = 1.0;  // [0, 10] Noise frequency
uniform float uAlpha = 1.0;      // [0, 1]

uniform vec4 uColor = vec4(1.0, 0.5, 0.1, 1.0);        // [color]
uniform vec4 uObjectColor = vec4(1.0, 0.5, 0.1, 1.0);  // [color]
uniform vec4 uSpecularColor = vec4(1.0);               // [color]
uniform vec4 uLightColor = vec4(1.0);                  // [color]

// Stands for every other colour.
uniform vec4 anyColor = vec4(0.2, 0.5, 0.9, 1.0);  // [color]

uniform sampler2D inputImage;  // [textures/bricks.png]
uniform sampler2D qmap;        // [textures/qmap-4.png, nearest, clamp] Light, from dark to bright
