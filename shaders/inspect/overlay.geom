#version 330 core
// Passes each triangle on, so that it hides what is behind it, with a needle for each normal.

layout(triangles) in;
layout(triangle_strip, max_vertices = 15) out;

uniform vec3 overlaysShown;  // Wireframe, normals, grid
uniform mat4 uProjection;
uniform vec2 uResolution;

in vec3 overlayNormal[];
in vec2 overlayST[];

out vec3 corner;  // Barycentric
out vec2 st;
flat out vec4 needleColor;

const float needlePixels = 18.0;

void emit(vec4 position, int index, vec4 color) {
    gl_Position = position;
    corner = vec3(equal(ivec3(index), ivec3(0, 1, 2)));
    st = overlayST[index];
    needleColor = color;
    EmitVertex();
}

void emitNeedle(vec4 foot, int index) {
    vec3 normal = normalize(overlayNormal[index]);
    float pixel = 2.0 * foot.w / (uResolution.y * abs(uProjection[1][1]));  // In eye space
    vec4 tip = foot + uProjection * vec4(needlePixels * pixel * normal, 0.0);
    vec2 along = (tip.xy / tip.w - foot.xy / foot.w) * uResolution;
    vec2 across = 1.2 * normalize(vec2(-along.y, along.x + 1e-6)) / uResolution;
    vec4 color = vec4(0.5 + 0.5 * normal, 1.0);
    for (int i = 0; i < 4; ++i) {
        vec4 end = i < 2 ? foot : tip;
        emit(end + vec4(across * end.w * (i % 2 == 0 ? 1.0 : -1.0), 0.0, 0.0), index, color);
    }
    EndPrimitive();
}

void main() {
    for (int i = 0; i < 3; ++i) emit(gl_in[i].gl_Position, i, vec4(0.0));
    EndPrimitive();
    if (overlaysShown.y > 0.0)
        for (int i = 0; i < 3; ++i) emitNeedle(gl_in[i].gl_Position, i);
}
