//! Keeps painted pictures as textures.

use std::collections::HashMap;

use bevy::prelude::*;
use wgpu_types::{Extent3d, TextureDimension, TextureFormat};

use super::pictures::{Picture, flat_size, turn};
use crate::platform::{self, Bitmap};

/// A drawing with no sharp edges needs no longer side than this.
const SOFT_SIDE: f32 = 256.0;

/// Shows a picture on a node.
#[derive(Component)]
#[require(ImageNode)]
pub struct PictureNode {
    pub picture: Picture,
    /// The size is in the UI's units.
    pub size: Vec2,
    pub pixel_ratio: f32,
    pub tint: Color,
}

pub(super) fn show_pictures(
    mut nodes: Query<(&PictureNode, &mut ImageNode), Changed<PictureNode>>,
    mut cache: ResMut<PictureCache>,
    mut images: ResMut<Assets<Image>>,
) {
    for (PictureNode { picture, size, pixel_ratio, tint }, mut node) in &mut nodes {
        let whole = *size * *pixel_ratio;
        let (pixels, image_mode) = match picture {
            Picture::Tiled(_, side) => (
                Vec2::splat(f32::from(*side) * pixel_ratio),
                NodeImageMode::Tiled { tile_x: true, tile_y: true, stretch_value: 1.0 / pixel_ratio },
            ),
            Picture::Soft(_) => (whole * (SOFT_SIDE / whole.max_element()).min(1.0), NodeImageMode::Stretch),
            _ => (whole, NodeImageMode::Stretch),
        };
        let image = cache.get(picture, pixels.round().as_uvec2(), &mut images);
        *node = ImageNode { image, color: *tint, image_mode, ..default() };
    }
}

#[derive(Resource, Default)]
pub struct PictureCache {
    kept: HashMap<(Picture, UVec2), Handle<Image>>,
    /// The flat sides of the cards that have turned recently.
    sides: HashMap<(Picture, UVec2), Bitmap>,
}

impl PictureCache {
    pub fn get(&mut self, picture: &Picture, pixels: UVec2, images: &mut Assets<Image>) -> Handle<Image> {
        const MAX_SIDES: usize = 16;
        let mut paint = || texture(picture.paint(pixels), images);
        match picture {
            Picture::Turning(side, angle) => {
                if self.sides.len() > MAX_SIDES {
                    self.sides.clear();
                }
                let size = flat_size(pixels);
                let flat = self.sides.entry(((**side).clone(), size)).or_insert_with(|| side.paint(size));
                texture(turn(flat, *angle), images)
            }
            // These are unbounded in number, so each lasts only while it is on screen.
            Picture::Photo(_) | Picture::Words(_) => paint(),
            _ => self.kept.entry((picture.clone(), pixels)).or_insert_with(paint).clone(),
        }
    }

    /// Frees every picture that is not on screen. Call it when the sizes in use have changed.
    pub fn forget(&mut self) {
        self.kept.clear();
    }
}

pub fn texture(Bitmap { size, pixels, overlays }: Bitmap, images: &mut Assets<Image>) -> Handle<Image> {
    let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    let format = TextureFormat::Rgba8UnormSrgb;
    let image = images.add(Image::new(extent, TextureDimension::D2, pixels, format, default()));
    platform::attach_overlays(image.id(), overlays);
    image
}
