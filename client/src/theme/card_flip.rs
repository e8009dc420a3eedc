//! Paints a turning card in perspective, which Bevy's UI cannot do, and the shadow under a card.

use bevy::prelude::*;

use super::palette;
use crate::platform::{Bitmap, Overlay};

/// The radius of a card's corners, as a share of its width.
pub const CORNER: f32 = 0.11;
/// The size of a turning card's picture, as a multiple of the card's. Its near edge is taller.
pub const TURNING_ROOM: Vec2 = Vec2::new(1.04, 1.25);
/// How far a shadow's picture reaches beyond its card, as a share of the card's width.
pub const SHADOW_REACH: f32 = 0.09;
/// The distance from the eye to the card, in half card widths.
const EYE: f32 = 5.0;
/// A card that is edge-on still shows as a sliver.
const THINNEST: f32 = 0.035;
/// How much of its light the far edge of an upright card has lost.
const SHADE: f32 = 0.4;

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

/// Paints a card's front with `art` in the middle.
pub fn front(art: &Bitmap, size: UVec2) -> Bitmap {
    let [red, green, blue, _] = palette::CARD.to_srgba().to_u8_array();
    let pixel = |distance: f32| [red, green, blue, (255.0 * (0.5 - distance)) as u8];
    let mut card = Bitmap::new(size, distances(size, 0.0).flat_map(pixel).collect());
    let corner = (size.saturating_sub(art.size) / 2).as_usizevec2();
    let rows = card.pixels.as_chunks_mut::<4>().0.chunks_mut(size.x as usize).skip(corner.y);
    for (row, inked) in rows.zip(art.pixels.as_chunks::<4>().0.chunks(art.size.x as usize)) {
        for (paper, ink) in row[corner.x..].iter_mut().zip(inked) {
            *paper = mix(*paper, [ink[0], ink[1], ink[2], paper[3]], ink[3].into());
        }
    }
    card.overlays.clone_from(&art.overlays);
    for Overlay { to, .. } in &mut card.overlays {
        *to = Rect::from_corners(to.min + corner.as_vec2(), to.max + corner.as_vec2());
    }
    card
}

/// `share` runs from 0 to 255.
fn mix(from: [u8; 4], to: [u8; 4], share: u32) -> [u8; 4] {
    let channel = |at: usize| ((u32::from(from[at]) * (255 - share) + u32::from(to[at]) * share) / 255) as u8;
    [channel(0), channel(1), channel(2), channel(3)]
}

/// Turns `flat` about its vertical axis. Positive `radians` bring its right edge towards the eye.
pub fn turned(flat: &Bitmap, radians: f32) -> Bitmap {
    let mut seen = Bitmap::clear((flat.size.as_vec2() * TURNING_ROOM).round().as_uvec2());
    let (half, middle) = (flat.size.as_vec2() / 2.0, seen.size.as_vec2() / 2.0);
    let (sin, cos) = (radians.sin(), radians.cos().max(THINNEST));
    let (source, [width, height]) = (flat.pixels.as_chunks::<4>().0, flat.size.as_usizevec2().to_array());
    let (stride, target) = (seen.size.x as usize, seen.pixels.as_chunks_mut::<4>().0);
    for column in 0..stride {
        // Both positions run from -1 to 1 across the card.
        let on_screen = (column as f32 + 0.5 - middle.x) / half.x;
        let on_card = on_screen * EYE / (EYE * cos + on_screen * sin);
        if on_card.abs() >= 1.0 {
            continue;
        }
        let x = (((on_card + 1.0) * half.x) as usize).min(width - 1);
        let (step, shade) = (1.0 - on_card * sin / EYE, SHADE * (sin.abs() - on_card * sin) / 2.0);
        // Row 0 is a transparent one above the card, which smooths the slanted edges.
        let at = |row: usize| match source[row.clamp(1, height) * width - width + x] {
            [red, green, blue, _] if row == 0 || row > height => [red, green, blue, 0],
            pixel => pixel,
        };
        for (row, pixel) in target[column..].iter_mut().step_by(stride).enumerate() {
            let y = (row as f32 + 0.5 - middle.y) * step + half.y + 0.5;
            if y >= 0.0 {
                let lit = mix(at(y as usize), at(y as usize + 1), (255.0 * y) as u32 - 255 * y as u32);
                *pixel = mix(lit, [0, 0, 0, lit[3]], (255.0 * shade) as u32);
            }
        }
    }
    let project = |point: Vec2| {
        let offset = point - half;
        middle + offset * Vec2::new(cos, 1.0) / (1.0 - offset.x / half.x * sin / EYE)
    };
    seen.overlays = flat.overlays.iter().flat_map(|overlay| in_strips(overlay, project)).collect();
    seen
}

/// A canvas cannot draw in perspective, so the overlay is cut into narrow strips that are each scaled.
fn in_strips(whole: &Overlay, project: impl Fn(Vec2) -> Vec2) -> impl Iterator<Item = Overlay> {
    const STRIPS: u8 = 24;
    (0..STRIPS).map(move |index| {
        let part = |Rect { min, max }: Rect| {
            let edge = |index: u8| min.x.lerp(max.x, f32::from(index) / f32::from(STRIPS));
            Rect::new(edge(index), min.y, edge(index + 1), max.y)
        };
        let (mut strip, flat) = (whole.clone(), part(whole.to));
        let [top, bottom] = [flat.min.y, flat.max.y].map(|y| project(flat.center().with_y(y)).y);
        // Whole pixels leave no seams.
        let [left, right] = [flat.min, flat.max].map(|corner| project(corner).x.round());
        (strip.from, strip.to) = (part(whole.from), Rect::new(left, top, right, bottom));
        strip
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Counts the pixels that the card covers in each column, skipping empty columns.
    fn heights(radians: f32) -> Vec<usize> {
        let seen = turned(&front(&Bitmap::clear(UVec2::ONE), UVec2::new(100, 120)), radians);
        let covered =
            |x| seen.pixels.chunks(4).skip(x).step_by(seen.size.x as usize).filter(|it| it[3] > 127);
        (0..seen.size.x as usize).map(|x| covered(x).count()).filter(|&height| height > 0).collect()
    }

    #[test]
    fn the_near_edge_is_taller_and_the_far_one_shorter() {
        assert_eq!((heights(0.0).len(), heights(0.0)[50]), (100, 120));
        let half_way = heights(1.0);
        assert_eq!(half_way.len(), 55);
        assert!(half_way[5] < 110 && half_way[50] > 135, "{half_way:?}");
        assert!(heights(-1.0).into_iter().eq(half_way.into_iter().rev()));
        assert!((1..=4).contains(&heights(std::f32::consts::FRAC_PI_2).len()));
    }

    #[test]
    fn an_overlay_turns_to_where_pixels_would() {
        let (size, whole) = (UVec2::new(80, 100), Rect::new(0.0, 0.0, 80.0, 100.0));
        let turn = |art: Bitmap| turned(&front(&art, UVec2::new(100, 120)), 1.0);
        let inked = turn(Bitmap::new(size, [0, 0, 0, 255].repeat(8000)));
        let laid = turn(Bitmap { overlays: vec![Overlay { from: whole, to: whole }], ..Bitmap::clear(size) });
        let differs = |(index, pixel): &(u32, &[u8])| {
            let point = UVec2::new(index % inked.size.x, index / inked.size.x).as_vec2() + 0.5;
            (pixel[3] > 127 && pixel[0] < 80) != laid.overlays.iter().any(|it| it.to.contains(point))
        };
        let wrong = (0..).zip(inked.pixels.chunks(4)).filter(differs).count();
        assert!(wrong < 200, "{wrong} of about 4,400");
    }

    #[test]
    fn any_card_turns_through_any_angle() {
        for size in [[1, 1], [1, 9], [9, 1], [37, 53]].map(UVec2::from) {
            let card = front(&Bitmap::clear(UVec2::splat(20)), size);
            for degrees in -90..=90 {
                let seen = turned(&card, (degrees as f32).to_radians());
                assert_eq!(seen.pixels.len(), 4 * seen.size.element_product() as usize);
            }
        }
    }
}
