// Whatever moves leaves a fading trail, kept in a buffer that lasts from frame to frame.

uniform float halfLife = 0.25;  // [0.02, 4, log] Seconds in which a trail fades by half
uniform int mode = 0;           // [light | smear, const] Only brighter things trail, or all do
uniform float uTimeDelta;
uniform int uFrameIndex;

// In 8 bits a slow fade would round to no change, and the trail would stay for ever.
#pragma stage remember as=past with=past persistent format=rgba16f
#pragma stage show

vec4 remember(vec4 pixel) {
    float kept = uFrameIndex == 0 ? 0.0 : exp2(-uTimeDelta / halfLife);
    vec4 smeared = mix(pixel, saved(), kept);
    return mode == 0 ? max(pixel, smeared) : smeared;
}

vec4 show(vec4 pixel) { return pixel; }
