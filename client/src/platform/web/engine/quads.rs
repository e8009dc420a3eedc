//! Converts the UI's nodes to the shapes that Bevy's renderer would draw for them.

use bevy::{ecs::query::QueryData, math::Affine2, prelude::*, ui::CalculatedClip};

use super::pictures::{Texture, TextureNode};
use crate::platform::{Perspective, TurningCard};

/// Lengths are in pixels.
#[derive(PartialEq)]
pub struct Quad {
    /// The transform from the node's centre to the canvas.
    pub place: Affine2,
    pub shape: RoundedBox,
    /// The inside of a border, which is not painted.
    pub hole: Option<RoundedBox>,
    pub color: Color,
    /// The picture is stretched over the shape, or else tiled, and is tinted by the colour.
    pub picture: Option<Texture>,
    pub is_tiled: bool,
    pub perspective: Perspective,
    /// The clipping area, in canvas coordinates.
    pub clip: Option<Rect>,
    /// The quad touches no pixel of the canvas outside these.
    pub bounds: Rect,
}

#[derive(Clone, Copy, PartialEq)]
pub struct RoundedBox {
    pub rect: Rect,
    pub radius: f32,
}

impl RoundedBox {
    fn inside(self, BorderRect { min_inset, max_inset }: BorderRect) -> Self {
        let rect = Rect { min: self.rect.min + min_inset, max: self.rect.max - max_inset };
        let radius = self.radius - min_inset.min(max_inset).min_element();
        Self { rect, radius: radius.min(rect.half_size().min_element()).max(0.0) }
    }
}

impl Quad {
    pub fn reaches(&self, area: Rect) -> bool {
        overlap(self.bounds, area) && self.clip.is_none_or(|clip| overlap(clip, area))
    }
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y
}

#[derive(QueryData)]
struct Drawn {
    node: &'static ComputedNode,
    place: &'static UiGlobalTransform,
    visibility: &'static Visibility,
    height: &'static ZIndex,
    fill: &'static BackgroundColor,
    border: &'static BorderColor,
    outline: Option<&'static Outline>,
    picture: Option<&'static TextureNode>,
    turning: Option<&'static TurningCard<Texture>>,
    clip: Option<&'static CalculatedClip>,
    children: Option<&'static Children>,
}

pub fn back_to_front(world: &mut World) -> Vec<Quad> {
    world.run_system_cached(list).expect("its queries need nothing")
}

fn list(roots: Query<Entity, (With<Node>, Without<ChildOf>)>, nodes: Query<Drawn>) -> Vec<Quad> {
    let mut waiting: Vec<_> = roots.iter().filter_map(|root| nodes.get(root).ok()).collect();
    let mut quads = Vec::new();
    while let Some(node) = waiting.pop() {
        if node.visibility == Visibility::Hidden {
            continue;
        }
        add_quads(&node, &mut quads);
        let Some(children) = node.children else { continue };
        let start = waiting.len();
        waiting.extend(children.iter().rev().filter_map(|child| nodes.get(child).ok()));
        waiting[start..].sort_by_key(|child| -child.height.0);
    }
    quads
}

/// The UI gives all corners one radius, and all sides one colour.
fn add_quads(drawn: &DrawnItem, quads: &mut Vec<Quad>) {
    let (node, place, clip) = (drawn.node, **drawn.place, drawn.clip.map(|clip| clip.clip));
    let perspective = drawn.turning.map_or(Perspective::FLAT, |card| card.perspective);
    let mut add = |shape: RoundedBox, hole, color: Color, picture, is_tiled| {
        if color.is_fully_transparent() || shape.rect.is_empty() {
            return;
        }
        let half = shape.rect.half_size();
        let reach = place.matrix2.abs() * ((half + 1.0) / (1.0 - perspective.nearing.abs() * (half.x + 1.0)));
        let centre = place.transform_point2(shape.rect.center());
        let bounds = Rect { min: (centre - reach).floor(), max: (centre + reach).ceil() };
        if clip.is_none_or(|clip| overlap(clip, bounds)) {
            quads.push(Quad { place, shape, hole, color, picture, is_tiled, perspective, clip, bounds });
        }
    };
    if let Some(card) = drawn.turning {
        let centred = |size, radius| RoundedBox { rect: Rect::from_center_size(Vec2::ZERO, size), radius };
        add(centred(card.size, card.radius), None, card.paper, None, false);
        if let Some(art) = &card.art {
            add(centred(card.art_size, card.art_radius), None, Color::WHITE, Some(art.clone()), false);
        }
        return;
    }
    let whole = RoundedBox { rect: node.border_box(), radius: node.border_radius.top_left };
    if !drawn.fill.0.is_fully_transparent() {
        add(whole.inside(node.border), None, drawn.fill.0, None, false);
    }
    if node.border != BorderRect::ZERO {
        add(whole, Some(whole.inside(node.border)), drawn.border.top, None, false);
    }
    if let Some(outline) = drawn.outline.filter(|it| !it.color.is_fully_transparent()) {
        let rect = Rect::from_center_size(Vec2::ZERO, node.outlined_node_size());
        let ring = RoundedBox { rect, radius: node.outline_radius().top_left };
        add(ring, Some(ring.inside(BorderRect::all(node.outline_width))), outline.color, None, false);
    }
    if let Some(picture) = drawn.picture {
        let rect = match picture.visual_box {
            VisualBox::ContentBox => node.content_box(),
            VisualBox::PaddingBox => node.padding_box(),
            VisualBox::BorderBox => node.border_box(),
        };
        let is_tiled = matches!(picture.image_mode, NodeImageMode::Tiled { .. });
        add(RoundedBox { rect, ..whole }, None, picture.color, Some(picture.image.clone()), is_tiled);
    }
}
