//! Sketches pictures for the browser to paint.

use bevy::prelude::*;

pub use super::textures::{Texture, Textures, add, is_shared, prepare};
use crate::platform::{Bitmap, Sketch};

/// The part of Bevy's `ImageNode` that the painter knows.
#[derive(Component)]
pub struct TextureNode {
    pub image: Texture,
    pub color: Color,
    pub image_mode: NodeImageMode,
    pub visual_box: VisualBox,
}

impl Default for TextureNode {
    fn default() -> Self {
        let (image_mode, visual_box) = (NodeImageMode::Stretch, VisualBox::ContentBox);
        Self { image: default(), color: Color::WHITE, image_mode, visual_box }
    }
}

/// The SVG must have a `viewBox`, and no size of its own.
pub fn of_svg(svg: &str, size: UVec2) -> Bitmap {
    let sized = format!(r#"<svg width="{}" height="{}" preserveAspectRatio="none" "#, size.x, size.y);
    Bitmap { size, pixels: Vec::new(), sketch: Some(Sketch::Svg(svg.replacen("<svg ", &sized, 1))) }
}

/// Scales a part of a photo down to `size`.
pub fn shrink(photo: &Bitmap, part: Rect, size: UVec2) -> Bitmap {
    let Some(Sketch::Strokes { draw, .. }) = photo.sketch.clone() else { return Bitmap::clear(size) };
    let (scale, corner) = ((size.as_vec2() / part.size()).as_dvec2(), part.min.as_dvec2());
    Bitmap::sketched(size, 0.0, move |context| {
        _ = context.scale(scale.x, scale.y);
        _ = context.translate(-corner.x, -corner.y);
        draw(context);
    })
}
