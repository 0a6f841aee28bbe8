#version 400 core
layout(vertices = 3) out;

uniform float uFacetSize = 0.04;  // [0.01, 0.5, log] Edges are cut into pieces of about this length

in vec3 cornerNormal[];
out vec3 patchNormal[];

// It depends on the edge alone, so two triangles cut the edge that they share alike: no cracks.
float piecesBetween(int from, int to) {
    return clamp(distance(gl_in[from].gl_Position, gl_in[to].gl_Position) / uFacetSize, 1.0, 64.0);
}

void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    patchNormal[gl_InvocationID] = cornerNormal[gl_InvocationID];

    vec3 pieces = vec3(piecesBetween(1, 2), piecesBetween(2, 0), piecesBetween(0, 1));
    gl_TessLevelOuter[0] = pieces.x;
    gl_TessLevelOuter[1] = pieces.y;
    gl_TessLevelOuter[2] = pieces.z;
    gl_TessLevelInner[0] = dot(pieces, vec3(1.0 / 3.0));
}
