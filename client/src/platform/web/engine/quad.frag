#version 300 es
precision highp float;

uniform mediump sampler2D first, second;

in vec2 point;
in vec2 inPicture;
in float light;
flat in vec4 shape, hole, tint, picture;
out vec4 color;

// How much of this pixel a rounded box covers.
float coverage(vec2 fromCentre, vec2 halfSize, float radius) {
    vec2 beyond = abs(fromCentre) - halfSize + radius;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
    return clamp(0.5 - outside, 0.0, 1.0);
}

void main() {
    float radius = shape.z, holeRadius = shape.w, unit = picture.x, thickening = picture.y;
    bool isTiled = picture.z > 0.0;

    vec2 place = isTiled ? fract(inPicture) : inPicture;
    vec4 ink = vec4(1.0);
    if (unit > 1.5) ink = textureLod(second, place, 0.0);
    else if (unit > 0.5) ink = textureLod(first, place, 0.0);
    ink.a += thickening * ink.a * (1.0 - ink.a);

    // Most pixels belong to plain rectangles, whose triangles give them their edges.
    float covered = 1.0;
    if (radius > 0.0 || holeRadius >= 0.0) covered = coverage(point, shape.xy, radius);
    if (holeRadius >= 0.0) covered = max(covered - coverage(point - hole.xy, hole.zw, holeRadius), 0.0);
    color = tint * ink * vec4(vec3(light * light), covered);
}
