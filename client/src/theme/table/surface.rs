//! The tables' textures, and the light that falls on them. Text lies on both, so they keep close to one colour.

use std::fmt::Write;

use fastrand::Rng;

use crate::theme::{look::Look, svg::document};

/// The side of a square of texture. Felt has so many fibres that a small one is quicker to paint.
pub(super) fn tile_side(look: Look) -> u16 {
    if look == Look::Felt { 96 } else { 256 }
}

/// A square of texture that continues at its opposite edges, in the colour `ground`.
pub(super) fn tile(look: Look, ground: &str) -> String {
    let (side, random) = (f32::from(tile_side(look)), &mut Rng::with_seed(7));
    let texture = match look {
        Look::Night => stars(random),
        Look::Felt => fibres(random, side),
        Look::Wood => grain(random),
    };
    format!(r#"<rect width="{side}" height="{side}" fill="{ground}"/>{texture}"#)
}

/// A glow from the middle of the top edge. It is white and is tinted when drawn, because a colour that is nearly
/// transparent would be rounded to a grey ring.
pub(super) fn light(_: u32, _aspect: f32) -> String {
    let stop = |step: u8| {
        let offset = f32::from(step) / 8.0;
        let opacity = (1.0 - offset * offset).powi(2);
        format!(r#"<stop offset="{offset}" stop-color="white" stop-opacity="{opacity}"/>"#)
    };
    let stops: String = (0..=8).map(stop).collect();
    let body = format!(
        r#"<radialGradient id="glow" cy="0" r="1" gradientTransform="matrix(.7 0 0 1 .15 0)">{stops}</radialGradient>
        <rect width="100" height="100" fill="url(#glow)"/>"#
    );
    document(100.0, 100.0, &body)
}

fn strokes(path: &str, color: &str, width: f32) -> String {
    format!(
        r#"<path d="{path}" fill="none" stroke="{color}" stroke-width="{width}" stroke-linecap="round"/>"#
    )
}

/// No star is as bright as text, so none is taken for a full stop.
fn stars(random: &mut Rng) -> String {
    let mut scatter = |count: usize, shape: &str| -> String {
        (0..count).map(|_| format!("M{} {}{shape}", random.u8(5..251), random.u8(5..251))).collect()
    };
    let sparkles = scatter(3, "m0-4q.6 3.4 4 4-3.4.6-4 4-.6-3.4-4-4 3.4-.6 4-4z");
    strokes(&scatter(110, "h.1"), "#343869", 1.2)
        + &strokes(&scatter(26, "h.1"), "#555A99", 1.7)
        + &format!(r##"<path d="{sparkles}" fill="#5D5CA3"/>"##)
}

fn fibres(random: &mut Rng, side: f32) -> String {
    const LENGTH: f32 = 3.0;
    let mut layer = |color| {
        let mut path = String::new();
        for _ in 0..520 {
            let [x, y] = [(); 2].map(|()| random.f32() * side);
            let [across, down] = [(); 2].map(|()| (random.f32() * 2.0 - 1.0) * LENGTH);
            // A fibre that crosses an edge is drawn again beyond the opposite one.
            let copies = |at: f32| {
                [at, at - side, at + side].into_iter().filter(move |it| (-LENGTH..side + LENGTH).contains(it))
            };
            for (x, y) in copies(x).flat_map(|x| copies(y).map(move |y| (x, y))) {
                _ = write!(path, "M{x:.1} {y:.1}l{across:.1} {down:.1}");
            }
        }
        strokes(&path, color, 0.6)
    };
    layer("#0D4632") + &layer("#155840")
}

/// Two upright planks, whose lines sway together.
fn grain(random: &mut Rng) -> String {
    let mut planks = r##"<rect x="128" width="128" height="256" fill="#EDDAB7"/>"##.to_owned();
    for (left, sway) in [(0.0, 16.0), (128.0, -22.0)] {
        for line in 0..44 {
            let across = random.f32();
            // The lines are straight at a plank's edges, and the wide, faint ones are drawn first.
            let (x, bulge) = (left + 4.0 + 120.0 * across, sway * 4.0 * across * (1.0 - across));
            let (color, width) = match line {
                0..5 => ("#E8D2AA", 5.0),
                5..14 => ("#F0DFBF", 2.0),
                _ => ("#E2C99F", 0.3 + 0.6 * random.f32()),
            };
            let top = -128.0 - 60.0 * across;
            planks += &strokes(&format!("M{x} {top}q{bulge} 64 0 128t0 128 0 128 0 128"), color, width);
        }
    }
    planks
        + &strokes("M.6 0v256M128.6 0v256", "#E2C99F", 1.6)
        + &strokes("M1.8 0v256M129.8 0v256", "#F5E7CC", 1.0)
}
