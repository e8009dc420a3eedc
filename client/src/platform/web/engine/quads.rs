//! Converts the UI's nodes to the shapes that Bevy's renderer would draw for them.

use bevy::{math::Affine2, prelude::*, ui::CalculatedClip};

/// Lengths are in pixels.
pub struct Quad {
    /// The transform from the node's centre to the canvas.
    pub place: Affine2,
    pub shape: RoundedBox,
    /// The inside of a border, which is not painted.
    pub hole: Option<RoundedBox>,
    pub color: Color,
    /// The picture is stretched over the shape and tinted by the colour.
    pub picture: Option<AssetId<Image>>,
    /// The clipping area, in canvas coordinates.
    pub clip: Option<Rect>,
}

#[derive(Clone, Copy)]
pub struct RoundedBox {
    pub rect: Rect,
    pub radius: f32,
}

impl RoundedBox {
    fn inside(self, border: BorderRect) -> Self {
        let rect = Rect { min: self.rect.min + border.min_inset, max: self.rect.max - border.max_inset };
        let radius = self.radius - border.min_inset.max_element();
        Self { rect, radius: radius.min(rect.half_size().min_element()).max(0.0) }
    }
}

impl Quad {
    fn shows(&self) -> bool {
        let Self { place, shape: RoundedBox { rect, .. }, .. } = self;
        let reach = place.matrix2.abs() * rect.half_size();
        let covered = Rect::from_center_half_size(place.transform_point2(rect.center()), reach);
        !self.color.is_fully_transparent()
            && !rect.is_empty()
            && self.clip.is_none_or(|clip| !clip.intersect(covered).is_empty())
    }
}

pub fn back_to_front(world: &mut World) -> Vec<Quad> {
    let mut waiting: Vec<Entity> =
        world.query_filtered::<Entity, (With<Node>, Without<ChildOf>)>().iter(world).collect();
    let mut quads = Vec::new();
    while let Some(node) = waiting.pop().map(|node| world.entity(node)) {
        if node.get() == Some(&Visibility::Hidden) {
            continue;
        }
        quads.extend(of_node(node).into_iter().flatten().flatten().filter(Quad::shows));
        let mut inside: Vec<Entity> = node.get::<Children>().into_iter().flatten().copied().collect();
        inside.sort_by_key(|&child| world.get::<ZIndex>(child).map_or(0, |height| height.0));
        waiting.extend(inside.into_iter().rev());
    }
    quads
}

/// The UI gives all corners one radius, and all sides one colour.
fn of_node(entity: EntityRef) -> Option<[Option<Quad>; 4]> {
    let (node, place) = (entity.get::<ComputedNode>()?, **entity.get::<UiGlobalTransform>()?);
    let clip = entity.get::<CalculatedClip>().map(|clip| clip.clip);
    let filled = |shape, color| Quad { place, shape, hole: None, color, picture: None, clip };
    let ring = |shape: RoundedBox, width, color| {
        (width != BorderRect::ZERO).then(|| Quad { hole: Some(shape.inside(width)), ..filled(shape, color) })
    };
    let whole = RoundedBox { rect: node.border_box(), radius: node.border_radius.top_left };
    let outlined = RoundedBox {
        rect: Rect::from_center_size(Vec2::ZERO, node.outlined_node_size()),
        radius: node.outline_radius().top_left,
    };
    let picture = |picture: &ImageNode| {
        let rect = match picture.visual_box {
            VisualBox::ContentBox => node.content_box(),
            VisualBox::PaddingBox => node.padding_box(),
            VisualBox::BorderBox => node.border_box(),
        };
        Quad { picture: Some(picture.image.id()), ..filled(RoundedBox { rect, ..whole }, picture.color) }
    };
    Some([
        entity.get().map(|&BackgroundColor(color)| filled(whole.inside(node.border), color)),
        entity.get().and_then(|color: &BorderColor| ring(whole, node.border, color.top)),
        entity.get().and_then(|it: &Outline| ring(outlined, BorderRect::all(node.outline_width), it.color)),
        entity.get().map(picture),
    ])
}
