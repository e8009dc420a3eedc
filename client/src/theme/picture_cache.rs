//! Keeps painted pictures as textures.

use std::collections::HashMap;

use bevy::prelude::*;
use wgpu_types::{Extent3d, TextureDimension, TextureFormat};

use super::pictures::{Picture, flat_size, turn};
use crate::platform::{self, Bitmap};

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
