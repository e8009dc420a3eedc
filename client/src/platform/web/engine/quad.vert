#version 300 es

layout(location = 0) in vec2 corner;

// In the order of `Painter::draw`.
uniform highp vec4 quad[6];

// From the centre of the shape, in its own pixels.
out vec2 point;
out vec2 inPicture;

void main() {
    mat2 turn = mat2(quad[0]);
    vec2 centre = quad[1].xy, canvas = quad[1].zw, halfSize = quad[2].xy;
    point = corner * halfSize;
    inPicture = corner * 0.5 + 0.5;
    vec2 share = (centre + turn * point) / canvas;
    gl_Position = vec4(2.0 * share.x - 1.0, 1.0 - 2.0 * share.y, 0.0, 1.0);
}
