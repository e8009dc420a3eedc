//! The perspective of a turning card, and the shadow under a card.

use bevy::prelude::*;

use super::palette;
use crate::platform::{Bitmap, Perspective};

/// The radius of a card's corners, as a share of its width.
pub const CORNER: f32 = 0.11;
/// The same for a photo on a card.
pub const PHOTO_CORNER: f32 = 0.075;
/// The size of a turning card's picture, as a multiple of the card's. Its near edge is taller.
pub const TURNING_ROOM: Vec2 = Vec2::new(1.04, 1.25);
/// How far a shadow's picture reaches beyond its card, as a share of the card's width.
pub const SHADOW_REACH: f32 = 0.09;
/// A shadow is painted with no longer side than this, and stretched.
pub const SHADOW_SIDE: f32 = 96.0;
/// The distance from the eye to the card, in half card widths.
const EYE: f32 = 5.0;
/// A card that is edge-on still shows as a sliver.
const THINNEST: f32 = 0.035;
/// How much of its light the far edge of an upright card has lost.
const SHADE: f32 = 0.43;

/// Yields each pixel's distance outside a card that is `inset` from the edges, in rows from the top.
fn distances(size: UVec2, inset: f32) -> impl Iterator<Item = f32> {
    let half = size.as_vec2() / 2.0;
    let radius = 2.0 * (half.x - inset) * CORNER;
    (0..size.element_product()).map(move |index| {
        let point = UVec2::new(index % size.x, index / size.x).as_vec2() + 0.5;
        let beyond = (point - half).abs() - (half - inset - radius);
        beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - radius
    })
}

pub fn shadow(size: UVec2) -> Bitmap {
    let reach = size.x as f32 * SHADOW_REACH / (1.0 + 2.0 * SHADOW_REACH);
    let [red, green, blue, darkest] = palette::shadow().to_srgba().to_u8_array();
    let pixel = |distance: f32| {
        let depth = EaseFunction::SmoothStep.sample_clamped(0.5 - distance / (2.0 * reach));
        [red, green, blue, (f32::from(darkest) * depth) as u8]
    };
    Bitmap::new(size, distances(size, reach).flat_map(pixel).collect())
}

/// Positive `radians` bring the right edge of a card that is `width` wide towards the eye.
pub fn perspective(radians: f32, width: f32) -> Perspective {
    let (sin, half) = (radians.sin(), width.max(1.0) / 2.0);
    Perspective {
        narrowing: radians.cos().max(THINNEST),
        nearing: sin / (EYE * half),
        light: 1.0 - SHADE * sin.abs() / 2.0,
        brightening: SHADE * sin / (2.0 * half),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HALF: Vec2 = Vec2::new(50.0, 60.0);

    /// Where the lower left and right corners are seen, and in how much light.
    fn corners(radians: f32) -> [(Vec2, f32); 2] {
        let it = perspective(radians, 2.0 * HALF.x);
        let seen = |x: f32| Vec2::new(it.narrowing * x, HALF.y) / (1.0 - it.nearing * x);
        [-HALF.x, HALF.x].map(|x| (seen(x), it.light + it.brightening * x))
    }

    #[test]
    fn the_near_edge_is_taller_and_the_far_one_shorter_and_darker() {
        assert_eq!(corners(0.0), [(HALF.with_x(-50.0), 1.0), (HALF, 1.0)]);
        let [(far, dim), (near, bright)] = corners(1.0);
        assert_eq!([near.x - far.x, 2.0 * far.y, 2.0 * near.y].map(f32::round), [56.0, 103.0, 144.0]);
        assert!(dim < 0.7 && bright > 0.99);
        assert_eq!(corners(-1.0)[0].0, near.with_x(-near.x));
        let [(far, _), (near, _)] = corners(std::f32::consts::FRAC_PI_2);
        assert!((1.0..=4.0).contains(&(near.x - far.x)));
    }

    #[test]
    fn a_card_stays_within_its_room_at_any_angle() {
        for (corner, _) in (-90..=90).flat_map(|degrees| corners((degrees as f32).to_radians())) {
            assert!(corner.abs().cmple(HALF * TURNING_ROOM + 0.01).all(), "{corner}");
        }
    }
}
