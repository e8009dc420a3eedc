//! Every colour. A test checks the contrast of text on them.

use bevy::prelude::*;
use flipshift_protocol::{Points, SeatIndex};

const fn hex(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub fn table() -> Color {
    hex(0x171936)
}

pub fn well() -> Color {
    hex(0x101128)
}

pub fn slot() -> Color {
    hex(0x20234A)
}

pub fn surface() -> Color {
    hex(0x272B57)
}

pub fn raised() -> Color {
    hex(0x3B4180)
}

pub fn scrim() -> Color {
    Color::srgba(0.02, 0.02, 0.07, 0.82)
}

/// This covers a face-down card whose face a replay shows.
pub fn veil() -> Color {
    Color::srgba(0.3, 0.24, 0.79, 0.62)
}

pub fn shadow() -> Color {
    Color::srgba(0.0, 0.0, 0.03, 0.6)
}

pub const CARD: Color = hex(0xFFF9EE);

pub fn text() -> Color {
    hex(0xF6F4FF)
}

pub fn muted() -> Color {
    hex(0xBFC2E8)
}

/// The colour of text on a card, in every look.
pub const INK: Color = hex(0x1B1633);
pub fn accent() -> Color {
    hex(0xFFC857)
}

pub fn good() -> Color {
    hex(0x6FE3A5)
}

pub fn bad() -> Color {
    hex(0xFFA3A3)
}

/// The colour of text on [`accent`], [`good`], [`bad`] or a [`seat`].
pub fn on_accent() -> Color {
    INK
}

const SEATS: [Color; 6] =
    [hex(0xFF8F78), hex(0x6EC6FF), hex(0x6FE3A5), hex(0xFFD166), hex(0xC9A2FF), hex(0xFF9BD2)];

/// The tiles' colours from 2 up to 131,072, the largest tile that a 4×4 board can hold.
const TILES: [Color; 17] = [
    hex(0xFFF4E0),
    hex(0xFFE0A8),
    hex(0xFFB86B),
    hex(0xFF9466),
    hex(0xFF7A85),
    hex(0xF77FC4),
    hex(0xD49BFF),
    hex(0x9FA8FF),
    hex(0x6EC6FF),
    hex(0x5FE0D2),
    hex(0xFFD91F),
    hex(0x8BE563),
    hex(0x0F7B5F),
    hex(0x1763B8),
    hex(0x6B3FD1),
    hex(0xB0247C),
    hex(0xB8321F),
];

pub fn seat(seat: SeatIndex) -> Color {
    SEATS[seat % SEATS.len()]
}

/// Returns a tile's colour and the colour of its number.
pub fn tile(points: Points) -> (Color, Color) {
    let rank = points.max(2).ilog2() as usize - 1;
    // Stepping by the golden angle gives each larger tile its own hue.
    let beyond = || Color::oklch(0.42, 0.09, rank as f32 * 137.5 % 360.0);
    let fill = TILES.get(rank).copied().unwrap_or_else(beyond);
    (fill, if contrast(INK, fill) > contrast(text(), fill) { INK } else { text() })
}

/// Returns how a fill looks under the pointer.
pub fn hovered(fill: Color) -> Color {
    if fill.is_fully_transparent() {
        Color::srgba(0.55, 0.58, 1.0, 0.1)
    } else {
        Oklcha::from(fill).lighter(0.04).into()
    }
}

/// The contrast ratio that WCAG 2 defines, from 1 to 21.
fn contrast(a: Color, b: Color) -> f32 {
    let [a, b] = [a, b].map(|color| color.to_linear().luminance() + 0.05);
    a.max(b) / a.min(b)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_text_has_a_contrast_of_at_least_four_and_a_half() {
        let dark = [table(), well(), slot(), surface(), raised()];
        let on_dark = dark
            .into_iter()
            .flat_map(|fill| [text(), muted(), accent(), good(), bad()].map(|ink| (fill, ink)));
        let seats = SEATS.into_iter().flat_map(|color| [(color, INK), (surface(), color), (table(), color)]);
        let others = [
            (accent(), INK),
            (bad(), INK),
            (CARD, INK),
            (hovered(raised()), text()),
            (hovered(surface()), muted()),
        ];
        let tiles = (1..64).map(|power| tile(1 << power));
        for (fill, text) in on_dark.chain(seats).chain(others).chain(tiles) {
            assert!(contrast(fill, text) >= 4.5, "{text:?} on {fill:?}: {}", contrast(fill, text));
        }
    }

    #[test]
    fn each_tile_has_its_own_colour() {
        let colours: std::collections::HashSet<_> =
            (1..64).map(|power| tile(1 << power).0.to_srgba().to_hex()).collect();
        assert_eq!(colours.len(), 63);
    }
}
