//! A photo from a deck, cropped and scaled for a card.

use std::{
    hash::{Hash, Hasher},
    sync::Arc,
};

use bevy::prelude::*;

use crate::platform::{Bitmap, pictures};

/// The most of a picture's longer side that is cut off to make it larger on a card.
const MAX_CROPPED: f32 = 0.25;

/// Clones share their pixels, and photos are equal only if they do.
#[derive(Clone)]
pub struct Photo(Arc<Bitmap>);

impl PartialEq for Photo {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Photo {}

impl Hash for Photo {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}

impl Photo {
    pub fn new(bitmap: Bitmap) -> Self {
        Self(Arc::new(bitmap))
    }

    /// The size at which the whole photo fits into `room`.
    pub fn whole_in(&self, room: Vec2) -> Vec2 {
        fitted(self.0.size.as_vec2(), room)
    }

    /// The photo's size on a card. A wide one is cropped at most to a square, since people stand side by side.
    pub fn on_card(&self, room: Vec2) -> Vec2 {
        let size = self.0.size.as_vec2();
        let wanted =
            if size.x >= size.y { Vec2::splat(size.y) } else { size.with_y(size.x * room.y / room.x) };
        fitted(wanted.clamp(size * (1.0 - MAX_CROPPED), size), room)
    }

    /// Crops the photo to the shape of `pixels`, and scales it down. Enlarging is left to the GPU, which does
    /// it better.
    pub fn paint(&self, pixels: UVec2) -> Bitmap {
        let size = self.0.size.as_vec2();
        let part = fitted(pixels.max(UVec2::ONE).as_vec2(), size);
        // Less is cropped from the top, where heads usually are.
        let corner = (size - part).max(Vec2::ZERO) * Vec2::new(0.5, 0.3);
        let pixels = Bitmap::within_limits(pixels.min(part.round().as_uvec2()));
        pictures::shrink(&self.0, Rect::from_corners(corner, corner + part), pixels)
    }
}

fn fitted(shape: Vec2, room: Vec2) -> Vec2 {
    (shape * (room / shape).min_element()).max(Vec2::ONE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_photo_loses_at_most_a_quarter_and_a_square_one_nothing() {
        let room = Vec2::new(80.0, 100.0);
        let on_card = |width, height| Photo::new(Bitmap::clear(UVec2::new(width, height))).on_card(room);
        assert_eq!(on_card(420, 560).round(), Vec2::new(80.0, 100.0));
        assert_eq!(on_card(560, 420).round(), Vec2::new(80.0, 80.0));
        assert_eq!(on_card(200, 200).round(), Vec2::new(80.0, 80.0));
        assert_eq!(on_card(560, 105).round(), Vec2::new(80.0, 20.0));
    }

    #[test]
    fn any_photo_is_painted_at_any_size_in_its_own_colour() {
        let sizes = [[1, 1], [1, 560], [560, 1], [37, 53], [560, 420], [0, 0], [3000, 9]].map(UVec2::from);
        for (size, pixels) in sizes[..5].iter().flat_map(|&size| sizes.map(|pixels| (size, pixels))) {
            let plain = Bitmap::new(size, [9, 99, 199, 255].repeat(size.element_product() as usize));
            let painted = Photo::new(plain).paint(pixels);
            assert!(painted.pixels.chunks(4).all(|pixel| pixel == [9, 99, 199, 255]), "{size} {pixels}");
        }
    }
}
