//! Every colour, in each look. A test checks the contrast of text on them.

use bevy::prelude::*;
use flipshift_protocol::{Points, SeatIndex};

use super::look::Look;

const fn hex(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

/// The colour of a card's front, in every look.
pub const CARD: Color = hex(0xFFF9EE);
/// The colour of text on a card, in every look.
pub const INK: Color = hex(0x1B1633);

/// The accent, good, bad and seat colours serve both as text and as fills, so a light look has dark ones.
pub(super) struct Palette {
    pub table: Color,
    pub light: Color,
    well: Color,
    slot: Color,
    surface: Color,
    raised: Color,
    scrim: Color,
    veil: Color,
    shadow: Color,
    text: Color,
    muted: Color,
    accent: Color,
    good: Color,
    bad: Color,
    on_accent: Color,
    tray: [Color; 2],
    seats: [Color; 6],
}

const NIGHT: Palette = Palette {
    table: hex(0x171936),
    light: Color::srgba(0.23, 0.19, 0.5, 0.6),
    well: hex(0x101128),
    slot: hex(0x22254E),
    surface: hex(0x272B57),
    raised: hex(0x3F468C),
    scrim: Color::srgba(0.02, 0.02, 0.07, 0.82),
    veil: Color::srgba(0.3, 0.24, 0.79, 0.62),
    shadow: Color::srgba(0.0, 0.0, 0.03, 0.6),
    text: hex(0xF6F4FF),
    muted: hex(0xBFC2E8),
    accent: hex(0xFFC857),
    good: hex(0x6FE3A5),
    bad: hex(0xFFB0B0),
    on_accent: INK,
    tray: [hex(0x101128), hex(0x20234A)],
    seats: [hex(0xFF8F78), hex(0x6EC6FF), hex(0x6FE3A5), hex(0xFFD166), hex(0xC9A2FF), hex(0xFF9BD2)],
};

const FELT: Palette = Palette {
    table: hex(0x11503A),
    light: Color::srgba(0.1, 0.37, 0.27, 0.7),
    well: hex(0x062018),
    slot: hex(0x092A1F),
    surface: hex(0x0D382A),
    raised: hex(0x6E4527),
    scrim: Color::srgba(0.01, 0.05, 0.03, 0.86),
    veil: Color::srgba(0.62, 0.12, 0.18, 0.62),
    shadow: Color::srgba(0.0, 0.03, 0.01, 0.6),
    text: hex(0xFBF7EA),
    muted: hex(0xD0E6D6),
    accent: hex(0xFFD479),
    good: hex(0xA4F0B8),
    bad: hex(0xFFC0B5),
    on_accent: hex(0x231A0C),
    tray: [hex(0x3F2715), hex(0x5A3820)],
    seats: [hex(0xFFB8A3), hex(0x9AD8FF), hex(0xA4F0B8), hex(0xFFE08A), hex(0xDCC2FF), hex(0xFFB8E0)],
};

const WOOD: Palette = Palette {
    table: hex(0xEBD6B0),
    light: Color::srgba(1.0, 0.96, 0.86, 0.65),
    well: hex(0xE2CDA8),
    slot: hex(0xF7EDD9),
    surface: hex(0xFFFBF2),
    raised: hex(0xD5E5FA),
    scrim: Color::srgba(0.16, 0.1, 0.04, 0.76),
    veil: Color::srgba(0.07, 0.48, 0.49, 0.66),
    shadow: Color::srgba(0.3, 0.18, 0.05, 0.62),
    text: hex(0x2E2214),
    muted: hex(0x594630),
    accent: hex(0x1C4E9C),
    good: hex(0x185E30),
    bad: hex(0x9E1F1F),
    on_accent: hex(0xFFFFFF),
    tray: [hex(0xA98456), hex(0xC4A476)],
    seats: [hex(0xA02A00), hex(0x0A5494), hex(0x0F5F2E), hex(0x6F4B00), hex(0x6B2FB5), hex(0x9C1560)],
};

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

impl Palette {
    pub(super) fn of(look: Look) -> &'static Self {
        match look {
            Look::Night => &NIGHT,
            Look::Felt => &FELT,
            Look::Wood => &WOOD,
        }
    }

    fn hovered(&self, fill: Color) -> Color {
        match fill.is_fully_transparent() {
            true => self.muted.with_alpha(0.1),
            false => fill.to_srgba().mix(&self.text.to_srgba(), 0.06).into(),
        }
    }
}

fn in_use() -> &'static Palette {
    Palette::of(Look::in_use())
}

pub fn table() -> Color {
    in_use().table
}

/// The light on the table, where it is brightest.
pub fn light() -> Color {
    in_use().light
}

pub fn well() -> Color {
    in_use().well
}

pub fn slot() -> Color {
    in_use().slot
}

pub fn surface() -> Color {
    in_use().surface
}

pub fn raised() -> Color {
    in_use().raised
}

pub fn scrim() -> Color {
    in_use().scrim
}

/// This covers a face-down card whose face a replay shows.
pub fn veil() -> Color {
    in_use().veil
}

pub fn shadow() -> Color {
    in_use().shadow
}

/// The colour of text, and of the focus ring.
pub fn text() -> Color {
    in_use().text
}

pub fn muted() -> Color {
    in_use().muted
}

pub fn accent() -> Color {
    in_use().accent
}

pub fn good() -> Color {
    in_use().good
}

pub fn bad() -> Color {
    in_use().bad
}

/// The colour of text on [`accent`], [`good`], [`bad`] or a [`seat`].
pub fn on_accent() -> Color {
    in_use().on_accent
}

/// The colours of the tray of 2048, and of its empty cells.
pub fn tray() -> [Color; 2] {
    in_use().tray
}

pub fn seat(seat: SeatIndex) -> Color {
    let seats = &in_use().seats;
    seats[seat % seats.len()]
}

/// Returns a tile's colour and the colour of its number.
pub fn tile(points: Points) -> (Color, Color) {
    let rank = points.max(2).ilog2() as usize - 1;
    // Stepping by the golden angle gives each larger tile its own hue.
    let beyond = || Color::oklch(0.42, 0.09, rank as f32 * 137.5 % 360.0);
    let fill = TILES.get(rank).copied().unwrap_or_else(beyond);
    (fill, if contrast(INK, fill) > contrast(CARD, fill) { INK } else { CARD })
}

/// Returns how a fill looks under the pointer.
pub fn hovered(fill: Color) -> Color {
    in_use().hovered(fill)
}

/// The colour of the shaded edge of something that has this fill.
pub fn edge(fill: Color) -> Color {
    // A dark fill needs a deeper shade, or its edge would vanish into a dark table.
    let fill = fill.to_srgba();
    let depth = if fill.red + fill.green + fill.blue < 0.8 { 0.62 } else { 0.26 };
    fill.mix(&shadow().to_srgba().with_alpha(fill.alpha), depth).into()
}

/// The contrast ratio that WCAG 2 defines, from 1 to 21.
fn contrast(a: Color, b: Color) -> f32 {
    let [a, b] = [a, b].map(|color| color.to_linear().luminance() + 0.05);
    a.max(b) / a.min(b)
}

#[cfg(test)]
impl Palette {
    /// The colours in which text may stand on the table, a panel or a row.
    pub(super) fn inks(&self) -> impl Iterator<Item = Color> {
        [self.text, self.muted, self.accent, self.good, self.bad].into_iter().chain(self.seats)
    }

    pub(super) fn is_legible_on(&self, fill: Color) -> bool {
        self.inks().all(|ink| contrast(ink, fill) >= 4.5)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_text_and_the_focus_ring_have_a_contrast_of_at_least_four_and_a_half() {
        for look in Look::ALL {
            let it = Palette::of(look);
            for fill in [it.table, it.well, it.slot, it.surface, it.hovered(it.slot), it.hovered(it.surface)]
            {
                assert!(it.is_legible_on(fill), "{look:?}: {fill:?}");
            }
            let on_buttons = it.inks().take(5).map(|ink| (it.raised, ink));
            let on_colours = it.inks().skip(2).flat_map(|fill| [fill, it.hovered(fill)]);
            let others = [(CARD, INK), (it.hovered(it.raised), it.text), (it.tray[0], it.text)];
            let all = on_buttons.chain(on_colours.map(|fill| (fill, it.on_accent))).chain(others);
            for (fill, text) in all.chain((1..64).map(|power| tile(1 << power))) {
                let found = contrast(fill, text);
                assert!(found >= 4.5, "{look:?}: {text:?} on {fill:?}: {found}");
            }
        }
    }

    #[test]
    fn each_tile_has_its_own_colour_and_the_commonest_stand_out_from_an_empty_cell() {
        let colours: std::collections::HashSet<_> =
            (1..64).map(|power| tile(1 << power).0.to_srgba().to_hex()).collect();
        assert_eq!(colours.len(), 63);
        for [_, cell] in Look::ALL.map(|look| Palette::of(look).tray) {
            assert!([2, 4].iter().all(|&points| contrast(tile(points).0, cell) > 1.75), "{cell:?}");
        }
    }

    /// The page shows these colours before the game has loaded, and in its own text fields.
    #[test]
    fn the_style_sheet_has_the_same_colours() {
        for look in Look::ALL {
            let Palette { table, text, muted, accent, .. } = *Palette::of(look);
            for (name, color) in [("table", table), ("text", text), ("muted", muted), ("accent", accent)] {
                let declaration = format!("--{name}: {};", color.to_srgba().to_hex().to_lowercase());
                assert!(include_str!("../../web/page.css").contains(&declaration), "{declaration}");
            }
        }
    }
}
