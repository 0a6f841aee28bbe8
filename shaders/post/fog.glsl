// Fades any scene into fog, by its depth.

uniform float density = 0.25;                   // [0, 2, log] Thickness of the fog
uniform float start = 2.0;                      // [0, 50, log] Nothing nearer than this is fogged
uniform vec3 fogColor = vec3(0.4, 0.47, 0.6);  // [color]

float clearnessAt(int x, int y) { return exp(-density * max(sceneDepth(x, y) - start, 0.0)); }

vec4 stencil() {
    // An antialiased edge holds some colour from behind it, so it takes some of that fog too.
    float around = clearnessAt(-1, 0) + clearnessAt(1, 0) + clearnessAt(0, -1) + clearnessAt(0, 1);
    float clearness = min(clearnessAt(0, 0), 0.25 * around);
    vec4 pixel = tap(0, 0);
    return vec4(mix(fogColor * pixel.a, pixel.rgb, clearness), pixel.a);
}
