//! Paints pictures at once, into pixels for Bevy's renderer.

mod turning;

use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg,
};
pub(super) use turning::plugin;

use crate::platform::Bitmap;

pub type Texture = Handle<Image>;
pub type Textures = Assets<Image>;
pub type TextureNode = ImageNode;

/// A bitmap is already painted here, so it needs no stand-in.
pub fn add(bitmap: Bitmap, _stand_in: Option<Texture>, textures: &mut Textures) -> Texture {
    let extent = Extent3d { width: bitmap.size.x, height: bitmap.size.y, depth_or_array_layers: 1 };
    textures.add(Image::new(
        extent,
        TextureDimension::D2,
        bitmap.pixels,
        TextureFormat::Rgba8UnormSrgb,
        default(),
    ))
}

pub fn prepare(_: &Texture, _: &Textures) -> bool {
    true
}

/// Whether a clone of it exists.
pub fn is_shared(texture: &Texture) -> bool {
    matches!(texture, Handle::Strong(handle) if std::sync::Arc::strong_count(handle) > 1)
}

pub fn of_svg(svg: &str, size: UVec2) -> Bitmap {
    let tree = usvg::Tree::from_str(svg, &default(), &default()).expect("our own pictures are sound");
    let scale = size.as_vec2() / Vec2::new(tree.size().width(), tree.size().height());
    let mut pixmap = Pixmap::new(size.x, size.y).expect("the size is within bounds");
    resvg::render(&tree, Transform::from_scale(scale.x, scale.y), &mut pixmap.as_mut());
    let straight = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    Bitmap::new(size, straight.flat_map(|it| [it.red(), it.green(), it.blue(), it.alpha()]).collect())
}

/// Scales a part of a photo down to `size`.
pub fn shrink(photo: &Bitmap, part: Rect, size: UVec2) -> Bitmap {
    let (mut painted, whole) = (Bitmap::clear(size), photo.size.as_usizevec2());
    let step = part.size() / painted.size.as_vec2();
    let span = |axis: usize, index: usize| {
        let edge = |index: usize| ((part.min[axis] + step[axis] * index as f32) as usize).min(whole[axis]);
        let start = edge(index).min(whole[axis] - 1);
        start..edge(index + 1).max(start + 1)
    };
    let columns: Vec<_> = (0..painted.size.x as usize).map(|x| span(0, x)).collect();
    let source = photo.pixels.as_chunks::<4>().0;
    for (y, row) in painted.pixels.as_chunks_mut::<4>().0.chunks_mut(columns.len()).enumerate() {
        let rows = span(1, y);
        for (pixel, columns) in row.iter_mut().zip(&columns) {
            let (mut sum, count) = ([0; 3], rows.len() * columns.len());
            for part in rows.clone().flat_map(|y| &source[y * whole.x..][columns.clone()]) {
                let add = |channel: usize| sum[channel] + usize::from(part[channel]);
                sum = [add(0), add(1), add(2)];
            }
            *pixel = [(sum[0] / count) as u8, (sum[1] / count) as u8, (sum[2] / count) as u8, u8::MAX];
        }
    }
    painted
}
