#version 300 es
precision highp float;

// In the order of `Painter::draw`.
uniform highp vec4 quad[6];
uniform sampler2D picture;

in vec2 point;
in vec2 inPicture;
out vec4 color;

// Negative inside.
float distanceToBox(vec2 fromCentre, vec2 halfSize, float radius) {
    vec2 beyond = abs(fromCentre) - halfSize + radius;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

vec3 toSrgb(vec3 light) {
    return mix(1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, 12.92 * light, step(light, vec3(0.0031308)));
}

void main() {
    vec2 halfSize = quad[2].xy, holeCentre = quad[3].xy, holeHalfSize = quad[3].zw;
    float radius = quad[2].z, holeRadius = quad[2].w;
    bool hasHole = quad[5].x > 0.0, isForScreen = quad[5].y > 0.0;

    color = quad[4] * texture(picture, inPicture);
    float outside = distanceToBox(point, halfSize, radius);
    if (hasHole) outside = max(outside, -distanceToBox(point - holeCentre, holeHalfSize, holeRadius));
    color.a *= clamp(0.5 - outside, 0.0, 1.0);
    if (isForScreen) color = vec4(toSrgb(color.rgb), 1.0);
}
