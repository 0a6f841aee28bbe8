#version 330 core
// The program's icon: a dappled ball on a rounded tile.

in vec2 vST;
out vec4 fragColor;

const int spots = 34;

// How much of this pixel lies where `gap` is negative.
float cover(float gap) { return clamp(0.5 - gap / max(fwidth(gap), 1e-6), 0.0, 1.0); }

// The spots lie on a golden-angle spiral, and grow toward the light.
float distanceToSpots(vec3 normal, vec3 light) {
    float nearest = 1.0;
    for (int i = 0; i < spots; ++i) {
        float y = 1.0 - (2.0 * float(i) + 1.0) / float(spots);
        float turn = 2.3999632 * float(i) + 0.9;
        vec3 centre = vec3(sqrt(1.0 - y * y) * vec2(cos(turn), sin(turn)), y).xzy;
        nearest = min(nearest, distance(normal, centre) - (0.13 + 0.1 * dot(centre, light)));
    }
    return nearest;
}

void main() {
    vec2 point = 2.0 * vST - 1.0;
    vec2 onBall = point / 0.72;
    vec3 normal = normalize(vec3(onBall, sqrt(max(1.0 - dot(onBall, onBall), 0.0))));
    vec3 light = normalize(vec3(-0.5, 0.6, 0.62));
    float lit = smoothstep(-0.5, 1.0, dot(normal, light));

    vec3 skin = mix(vec3(0.24, 0.19, 0.62), vec3(0.45, 0.62, 1.0), lit);
    vec3 spot = mix(vec3(0.98, 0.45, 0.42), vec3(1.0, 0.93, 0.7), lit);
    vec3 ball = mix(skin, spot, cover(distanceToSpots(normal, light)));
    vec3 tile = mix(vec3(0.06, 0.06, 0.11), vec3(0.15, 0.17, 0.27), vST.t);
    vec2 corner = abs(point) - 0.54;
    float toTileEdge = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - 0.4;
    fragColor = vec4(mix(tile, ball, cover(length(onBall) - 1.0)), cover(toTileEdge));
}
