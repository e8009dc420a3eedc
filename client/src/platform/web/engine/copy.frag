#version 300 es
precision highp float;

uniform highp sampler2D sheet;

out vec4 color;

// Reading the sheet gives linear light, and the canvas takes sRGB.
void main() {
    vec3 light = texelFetch(sheet, ivec2(gl_FragCoord.xy), 0).rgb;
    vec3 curved = 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055;
    color = vec4(mix(curved, 12.92 * light, step(light, vec3(0.0031308))), 1.0);
}
