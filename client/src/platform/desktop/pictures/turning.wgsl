#import bevy_ui::ui_vertex_output::UiVertexOutput

// Each shape is half a size and a radius. The art's ends with 1 if there is any art.
struct Card {
    perspective: vec4<f32>,
    paper: vec4<f32>,
    shape: vec4<f32>,
    art_shape: vec4<f32>,
}

@group(1) @binding(0) var<uniform> card: Card;
@group(1) @binding(1) var art: texture_2d<f32>;
@group(1) @binding(2) var art_sampler: sampler;

// How much of this pixel a rounded box covers.
fn coverage(point: vec2<f32>, shape: vec4<f32>) -> f32 {
    let beyond = abs(point) - shape.xy + shape.z;
    let outside = length(max(beyond, vec2(0.0))) + min(max(beyond.x, beyond.y), 0.0) - shape.z;
    return saturate(0.5 - outside);
}

@fragment
fn fragment(in: UiVertexOutput) -> @location(0) vec4<f32> {
    let narrowing = card.perspective.x;
    let nearing = card.perspective.y;
    // This finds the point of the card that is seen at this pixel.
    let seen = (in.uv - 0.5) * in.size;
    let x = seen.x / max(narrowing + nearing * seen.x, 0.0001);
    let point = vec2(x, seen.y * (1.0 - nearing * x));

    let ink = textureSampleLevel(art, art_sampler, 0.5 + 0.5 * point / card.art_shape.xy, 0.0);
    let inked = ink.a * card.art_shape.w * coverage(point, card.art_shape);
    let bare = card.paper.a * coverage(point, card.shape) * (1.0 - inked);
    let color = (ink.rgb * inked + card.paper.rgb * bare) / max(inked + bare, 0.0001);
    let light = saturate(card.perspective.z + card.perspective.w * x);
    return vec4(color * light * light, inked + bare);
}
