#version 300 es

// A row for each quad, as `batches.rs` writes it.
uniform highp sampler2D quads;
uniform vec2 canvas;

// From the centre of the shape, in its own pixels.
out vec2 point;
out vec2 inPicture;
out float light;
flat out vec4 shape, hole, tint, picture;

void main() {
    int row = gl_VertexID / 6, index = gl_VertexID - 6 * row;
    mat2 turn = mat2(texelFetch(quads, ivec2(0, row), 0));
    vec2 centre = texelFetch(quads, ivec2(1, row), 0).xy;
    shape = texelFetch(quads, ivec2(2, row), 0);
    hole = texelFetch(quads, ivec2(3, row), 0);
    tint = texelFetch(quads, ivec2(4, row), 0);
    picture = texelFetch(quads, ivec2(5, row), 0);
    vec4 perspective = texelFetch(quads, ivec2(6, row), 0);
    float narrowing = perspective.x, nearing = perspective.y, tileSide = picture.z;

    // The two triangles have the corners 0, 1, 2 and 1, 2, 3.
    int corner = index < 3 ? index : index - 2;
    // A slanted edge needs room in which to fade out.
    vec2 halfSize = shape.xy, reach = halfSize + (nearing == 0.0 ? 0.0 : 1.0);
    point = (2.0 * vec2(corner & 1, corner >> 1) - 1.0) * reach;
    inPicture = (point + halfSize) / (tileSide > 0.0 ? vec2(tileSide) : 2.0 * halfSize);
    light = perspective.z + perspective.w * point.x;

    float depth = 1.0 - nearing * point.x;
    vec2 share = (centre + turn * vec2(narrowing * point.x, point.y) / depth) / canvas;
    gl_Position = vec4(2.0 * share.x - 1.0, 1.0 - 2.0 * share.y, 0.0, 1.0) * depth;
}
