//! Keeps painted pictures as textures, and puts them on the nodes that show them.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{card_flip, palette, pictures::Picture};
use crate::platform::{
    Bitmap, TurningCard,
    pictures::{self, Texture, TextureNode, Textures},
};

/// A picture with no sharp edges needs no longer side than this.
const SOFT_SIDE: f32 = 256.0;
/// A turning card works out its picture's size in another way, and must still find the flat card's texture.
const TURNING_TOLERANCE: u32 = 2;

/// Shows a picture on a node.
#[derive(Component)]
#[require(TextureNode)]
pub struct PictureNode {
    pub picture: Picture,
    /// The size is in the UI's units.
    pub size: Vec2,
    pub pixel_ratio: f32,
    pub tint: Color,
}

#[derive(Resource, Default)]
pub struct PictureCache {
    kept: HashMap<Picture, Vec<Painted>>,
    /// The table's colour stands for the look that the pictures were painted in.
    look: Color,
}

struct Painted {
    pixels: UVec2,
    image: Texture,
    /// It is freed as soon as nothing else holds it.
    is_transient: bool,
}

impl PictureCache {
    /// Paints a picture before it is shown. It is kept at least as long as the returned texture.
    pub fn prepare(&mut self, picture: &Picture, pixels: Vec2, textures: &mut Textures) -> Texture {
        let image = self.get(picture, pixels, 0, textures);
        pictures::prepare(&image, textures);
        image
    }

    /// Frees every picture that is not on screen. Call it when the sizes in use have changed.
    pub fn forget(&mut self) {
        self.kept.values_mut().flatten().for_each(|painted| painted.is_transient = true);
    }

    fn get(&mut self, picture: &Picture, pixels: Vec2, tolerance: u32, textures: &mut Textures) -> Texture {
        let (pixels, sizes) = (pixels.round().as_uvec2(), self.kept.entry(picture.clone()).or_default());
        let error = |painted: &Painted| painted.pixels.chebyshev_distance(pixels);
        let nearest = sizes.iter_mut().min_by_key(|painted| error(painted));
        let stand_in = match nearest {
            Some(painted) if error(painted) <= tolerance => {
                painted.is_transient = picture.is_unbounded();
                return painted.image.clone();
            }
            other => other.map(|painted| painted.image.clone()),
        };
        let image = pictures::add(picture.paint(pixels), stand_in, textures);
        sizes.push(Painted { pixels, image: image.clone(), is_transient: picture.is_unbounded() });
        image
    }

    fn turning(
        &mut self,
        side: &Picture,
        radians: f32,
        size: Vec2,
        textures: &mut Textures,
    ) -> TurningCard<Texture> {
        let radius = size.x * card_flip::CORNER;
        let (art, art_size, paper) = match side {
            Picture::CardFront(art, share) => (&**art, size * share.as_vec2() / 1000.0, palette::CARD),
            whole => (whole, size, Color::NONE),
        };
        let art_radius =
            if matches!(art, Picture::Photo(_)) { size.x * card_flip::PHOTO_CORNER } else { 1.0 };
        let art = self.get(art, art_size, TURNING_TOLERANCE, textures);
        // The card stays edge-on for as long as its picture takes.
        let art = Some(art).filter(|art| pictures::prepare(art, textures));
        let radians = if art.is_some() { radians } else { std::f32::consts::FRAC_PI_2.copysign(radians) };
        let perspective = card_flip::perspective(radians, size.x);
        TurningCard { size, radius, paper, art, art_size: art_size.max(Vec2::ONE), art_radius, perspective }
    }

    fn free_unused(&mut self) {
        self.kept.retain(|_, sizes| {
            sizes.retain(|painted| !painted.is_transient || pictures::is_shared(&painted.image));
            !sizes.is_empty()
        });
    }
}

pub(super) fn show_pictures(
    mut nodes: Query<(Entity, Ref<PictureNode>, &mut TextureNode, Has<TurningCard<Texture>>)>,
    mut cache: ResMut<PictureCache>,
    mut textures: ResMut<Textures>,
    mut commands: Commands,
) {
    let is_restyled = std::mem::replace(&mut cache.look, palette::table()) != palette::table();
    if is_restyled {
        cache.kept.clear();
    }
    for (entity, shown, mut node, was_turning) in &mut nodes {
        if !is_restyled && !shown.is_changed() {
            continue;
        }
        let PictureNode { picture, size, pixel_ratio, tint } = &*shown;
        let whole = *size * *pixel_ratio;
        let (pixels, image_mode) = match picture {
            Picture::Turning(side, angle) => {
                let (radians, card) = (*angle as f32 / 1000.0, whole / card_flip::TURNING_ROOM);
                commands.entity(entity).insert(cache.turning(side, radians, card, &mut textures));
                if !was_turning {
                    *node = default();
                }
                continue;
            }
            Picture::Tiled(_, side) => (
                Vec2::splat(f32::from(*side) * pixel_ratio),
                NodeImageMode::Tiled { tile_x: true, tile_y: true, stretch_value: 1.0 / pixel_ratio },
            ),
            Picture::Soft(_) => (at_most(whole, SOFT_SIDE), NodeImageMode::Stretch),
            Picture::Shadow => (at_most(whole, card_flip::SHADOW_SIDE), NodeImageMode::Stretch),
            _ => (whole, NodeImageMode::Stretch),
        };
        let image = cache.get(picture, pixels, 0, &mut textures);
        *node = TextureNode { image, color: *tint, image_mode, ..default() };
        if was_turning {
            commands.entity(entity).remove::<TurningCard<Texture>>();
        }
    }
    cache.free_unused();
}

fn at_most(size: Vec2, side: f32) -> Vec2 {
    size * (side / size.max_element()).min(1.0)
}

/// Makes a texture that no other node shares.
pub fn texture(bitmap: Bitmap, textures: &mut Textures) -> Texture {
    pictures::add(bitmap, None, textures)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_turns_with_the_texture_that_it_lies_with() {
        let (mut cache, mut textures) = (PictureCache::default(), Textures::default());
        let (size, art) = (Vec2::new(233.0, 301.0), Vec2::splat(233.0 * 0.74));
        let flat = cache.prepare(&Picture::CardBack, art, &mut textures);
        let front = Picture::CardFront(Box::new(Picture::CardBack), (1000.0 * art / size).as_uvec2());
        for radians in [-1.5, -0.7, 0.0] {
            assert_eq!(cache.turning(&front, radians, size, &mut textures).art, Some(flat.clone()));
        }
        assert_eq!(textures.len(), 1);
    }

    #[test]
    fn old_sizes_and_unbounded_pictures_are_freed_once_nothing_shows_them() {
        let (mut cache, mut textures) = (PictureCache::default(), Textures::default());
        let mut show = |picture| cache.prepare(&picture, Vec2::splat(40.0), &mut textures);
        let [back, ..] = [Picture::CardBack, Picture::Shadow, Picture::Qr("a link".into())].map(&mut show);
        cache.free_unused();
        assert_eq!(cache.kept.len(), 2);
        cache.forget();
        cache.free_unused();
        assert!(cache.kept.keys().eq([&Picture::CardBack]));
        drop(back);
        cache.free_unused();
        assert!(cache.kept.is_empty());
    }
}
