//! The pictures that make up a look's table: its surface, its light, and the backs of its cards.

mod surface;

use flipshift_protocol::Side;

use super::{
    card_back::shapes as back_shapes,
    look::Look,
    palette::Palette,
    pictures::{Drawing, Picture},
    svg::document,
};

const BACKS: [Option<Side>; 3] = [None, Some(Side::A), Some(Side::B)];

/// A card's back. Where a pair's two sides are told apart while face down, each has a back of its own.
pub fn card_back(side: Option<Side>) -> Picture {
    fn svg(index: u32, aspect: f32) -> String {
        let height = 100.0 * aspect;
        document(100.0, height, &back_shapes(Look::in_use(), BACKS[index as usize], height))
    }
    match side {
        None => Picture::CardBack,
        Some(Side::A) => Picture::Drawn(Drawing(svg, 1)),
        Some(Side::B) => Picture::Drawn(Drawing(svg, 2)),
    }
}

pub fn texture() -> Picture {
    let look = Look::in_use();
    Picture::Tiled(Drawing(texture_svg, look as u32), surface::tile_side(look))
}

/// It is to be tinted with the palette's `light`.
pub fn light() -> Picture {
    Picture::Soft(Drawing(surface::light, 0))
}

/// A card on the table of a look. With no look, half of each of those that follow the device.
pub fn preview(look: Option<Look>) -> Picture {
    Picture::Drawn(Drawing(preview_svg, look.map_or(u32::MAX, |look| look as u32)))
}

fn tile(look: Look) -> String {
    surface::tile(look, &Palette::of(look).table.to_srgba().to_hex())
}

fn texture_svg(look: u32, _aspect: f32) -> String {
    let look = Look::ALL[look as usize];
    let side = surface::tile_side(look).into();
    document(side, side, &tile(look))
}

fn preview_svg(look: u32, aspect: f32) -> String {
    const WIDTH: f32 = 96.0;
    let height = WIDTH * aspect;
    let scene = |look| {
        let (table, back, middle) = (tile(look), back_shapes(look, None, 125.0), height / 2.0);
        format!(
            r#"{table}<g transform="translate(48 {middle}) rotate(-7) scale(.46) translate(-50 -62)">{back}</g>"#
        )
    };
    let scene = match Look::ALL.get(look as usize) {
        Some(&look) => scene(look),
        None => {
            let [left, right] = [true, false].map(Look::for_scheme).map(scene);
            format!(
                r#"<clipPath id="half"><path d="M60 0H96V{height}H36z"/></clipPath>{left}<g clip-path="url(#half)">{right}</g>"#
            )
        }
    };
    let body = format!(
        r#"<clipPath id="mat"><rect width="{WIDTH}" height="{height}" rx="10"/></clipPath><g clip-path="url(#mat)">{scene}</g>"#
    );
    document(WIDTH, height, &body)
}

#[cfg(test)]
mod tests {
    use bevy::prelude::*;

    use super::*;

    fn colours(drawing: Drawing, size: UVec2) -> Vec<Srgba> {
        let pixels = Picture::Drawn(drawing).paint(size).pixels;
        pixels.as_chunks().0.iter().map(|&pixel| Srgba::from_u8_array(pixel)).collect()
    }

    /// Only the night's few stars are exempt.
    #[test]
    fn text_keeps_its_contrast_on_each_surface_in_shade_and_in_the_brightest_light() {
        for look in Look::ALL {
            let side = UVec2::splat(surface::tile_side(look).into());
            let texture = colours(Drawing(texture_svg, look as u32), side);
            let glow = LinearRgba::from(Palette::of(look).light);
            assert!(texture.iter().any(|it| *it != texture[0]));
            let spoils = |pixel: &&Srgba| {
                let lit = LinearRgba::from(**pixel).mix(&glow, glow.alpha);
                [Color::from(**pixel), lit.into()].iter().any(|&fill| !Palette::of(look).is_legible_on(fill))
            };
            let allowed = if look == Look::Night { texture.len() / 400 } else { 0 };
            let spoiled = texture.iter().filter(spoils).count();
            assert!(spoiled <= allowed, "{look:?}: {spoiled} of {} pixels", texture.len());
        }
    }

    #[test]
    fn a_look_s_three_backs_differ_in_pattern_without_their_colours() {
        fn svg(index: u32, _aspect: f32) -> String {
            let (look, side) = (Look::ALL[index as usize / 3], BACKS[index as usize % 3]);
            document(100.0, 125.0, &back_shapes(look, side, 125.0))
        }
        // Whether each pixel of a strip above the emblem is lighter than its row's mean.
        let pattern = |index: u32| -> Vec<bool> {
            let card = colours(Drawing(svg, index), UVec2::new(100, 125));
            let rows = card.chunks(100).take(40).skip(10).map(|row| &row[35..65]);
            let light = |row: &[Srgba]| {
                let mean = row.iter().map(Srgba::luminance).sum::<f32>() / row.len() as f32;
                row.iter().map(|it| it.luminance() > mean).collect::<Vec<_>>()
            };
            rows.flat_map(light).collect()
        };
        for (first, second) in
            [0, 3, 6].into_iter().flat_map(|at| [(at, at + 1), (at, at + 2), (at + 1, at + 2)])
        {
            let differing = pattern(first).iter().zip(pattern(second)).filter(|(a, b)| *a != b).count();
            assert!(differing > 900 / 4, "{first} and {second}: {differing}");
        }
    }
}
