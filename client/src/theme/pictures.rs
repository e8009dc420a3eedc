//! Paints each picture at exactly the size at which it is shown, so that it is always crisp.

use std::{borrow::Cow, sync::Arc};

use bevy::prelude::*;
use flipshift_protocol::{Points, SeatIndex};
use qrcodegen::{QrCode, QrCodeEcc};
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg,
};
use twemoji_assets::svg::SvgTwemojiAsset;

use super::{CardText, Photo, card_back::card_back_svg, card_flip, icons::Icon, palette, svg::document};
use crate::platform::Bitmap;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Picture {
    Svg(&'static str),
    /// An icon is painted white, and tinted when it is drawn.
    Icon(Icon),
    CardBack,
    /// A card's front, with a picture of this many thousandths of its width and height.
    CardFront(Box<Picture>, UVec2),
    /// Either side of a card, turned by this many thousandths of a radian.
    Turning(Box<Picture>, i32),
    Shadow,
    /// Four fanned cards, two of them showing this SVG. Twice as wide as it is tall.
    Hand(&'static str),
    /// The same, for a face that code draws.
    DrawnHand(Drawing),
    Drawn(Drawing),
    /// A square drawing with sides of this many units, repeated over an area of any size.
    Tiled(Drawing, u16),
    /// A drawing with no sharp edges, such as a gradient. It is painted small, and stretched to any size.
    Soft(Drawing),
    Qr(String),
    Photo(Photo),
    Words(Arc<CardText>),
    /// A chart with one line of scores for each seat.
    Chart(Vec<(SeatIndex, Vec<Points>)>),
}

/// A function that writes an SVG, and its first argument. Its second is the picture's height divided by its width.
/// It may use the palette.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[allow(unpredictable_function_pointer_comparisons, reason = "at worst a picture is painted twice")]
pub struct Drawing(pub fn(u32, f32) -> String, pub u32);

impl Drawing {
    fn svg(self, aspect: f32) -> String {
        self.0(self.1, aspect)
    }
}

impl Picture {
    pub fn emoji(asset: &'static SvgTwemojiAsset) -> Self {
        Self::Svg(asset.data.0)
    }

    pub fn paint(&self, pixels: UVec2) -> Bitmap {
        let size = pixels.clamp(UVec2::ONE, UVec2::splat(Bitmap::LARGEST_SIDE));
        let [width, height] = size.to_array();
        let svg: Cow<str> = match self {
            Self::Photo(photo) => return photo.paint(size),
            Self::Words(words) => return words.paint(size),
            Self::CardFront(art, share) => return card_flip::front(&art.paint(size * *share / 1000), size),
            Self::Turning(side, angle) => return turn(&side.paint(flat_size(size)), *angle),
            Self::Shadow => return card_flip::shadow(size),
            Self::Svg(svg) => (*svg).into(),
            Self::Icon(icon) => icon_svg(*icon).into(),
            Self::CardBack => card_back_svg(100.0 * height as f32 / width as f32).into(),
            Self::Hand(face) => hand_svg(face).into(),
            Self::DrawnHand(face) => hand_svg(&face.svg(1.0)).into(),
            Self::Drawn(drawing) | Self::Tiled(drawing, _) | Self::Soft(drawing) => {
                drawing.svg(height as f32 / width as f32).into()
            }
            Self::Chart(lines) => chart_svg(lines, 100.0 * width as f32 / height as f32).into(),
            Self::Qr(text) => qr_svg(text, width).into(),
        };
        let tree = usvg::Tree::from_str(&svg, &default(), &default()).expect("our own pictures are sound");
        let scale =
            Transform::from_scale(width as f32 / tree.size().width(), height as f32 / tree.size().height());
        let mut pixmap = Pixmap::new(width, height).expect("the size is within bounds");
        resvg::render(&tree, scale, &mut pixmap.as_mut());
        let straight = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
        Bitmap::new(size, straight.flat_map(|it| [it.red(), it.green(), it.blue(), it.alpha()]).collect())
    }
}

/// A turning card is painted anew in each frame, and moves too fast for more pixels to show.
pub(super) fn flat_size(pixels: UVec2) -> UVec2 {
    const WIDEST: f32 = 260.0;
    let card = pixels.as_vec2() / card_flip::TURNING_ROOM;
    (card * (WIDEST / card.x).min(1.0)).round().as_uvec2()
}

pub(super) fn turn(flat: &Bitmap, angle: i32) -> Bitmap {
    card_flip::turned(flat, angle as f32 / 1000.0)
}

fn icon_svg(Icon(path): Icon) -> String {
    let stroke =
        r#"fill="none" stroke="white" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round""#;
    document(24.0, 24.0, &format!(r#"<path d="{path}" {stroke}/>"#))
}

/// The chart is 100 units high.
fn chart_svg(lines: &[(SeatIndex, Vec<Points>)], width: f32) -> String {
    const MARGIN: f32 = 9.0;
    let top = lines.iter().flat_map(|(_, scores)| scores).copied().max().unwrap_or(0).max(1) as f32;
    let line = |(seat, scores): &(SeatIndex, Vec<Points>)| {
        let across = (width - 2.0 * MARGIN) / scores.len().saturating_sub(1).max(1) as f32;
        // Each seat sits a little higher, so that equal scores do not hide each other.
        let floor = 100.0 - MARGIN - (seat % 6) as f32 * 1.6;
        let point = |(turn, &score): (usize, &Points)| {
            format!("{},{} ", MARGIN + turn as f32 * across, floor - score as f32 / top * 74.0)
        };
        let points: String = scores.iter().enumerate().map(point).collect();
        let color = palette::seat(*seat).to_srgba().to_hex();
        format!(
            r#"<polyline points="{points}" fill="none" stroke="{color}" stroke-width="2.4" stroke-linejoin="round" stroke-linecap="round"/>"#
        )
    };
    document(width, 100.0, &lines.iter().map(line).collect::<String>())
}

fn hand_svg(face: &str) -> String {
    let sized = |svg: &str, place: &str| svg.replacen("<svg ", &format!("<svg {place} "), 1);
    let back = sized(&card_back_svg(125.0), r#"width="100" height="125""#);
    let face = sized(face, r#"x="15" y="27" width="70" height="70""#);
    let front = format!(r##"<rect width="100" height="125" rx="11" fill="#FFF9EE"/>{face}"##);
    let card = |(degrees, card): (f32, &String)| {
        let shadow = r##"<rect x="-2" y="1" width="104" height="129" rx="13" fill="#050514" opacity=".3"/>"##;
        format!(r#"<g transform="translate(120 10) rotate({degrees} 50 360)">{shadow}{card}</g>"#)
    };
    document(340.0, 170.0, &[(-19.0, &back), (19.0, &back), (-8.0, &front), (8.0, &front)].map(card).concat())
}

/// Each module gets a whole number of the `side` pixels, and the rest is the blank border that
/// scanners need.
fn qr_svg(text: &str, side: u32) -> String {
    const LEAST_BORDER: i32 = 2;
    let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Low) else { return document(1.0, 1.0, "") };
    let all = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = all.filter(|&(x, y)| code.get_module(x, y));
    let modules: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let module = (side as i32 / (code.size() + 2 * LEAST_BORDER)).max(1);
    let border = (side as i32 - module * code.size()) / 2;
    let body = format!(
        r##"<rect width="{side}" height="{side}" rx="{module}" fill="white"/>
        <path d="{modules}" fill="#1B1633" transform="translate({border} {border}) scale({module})"/>"##
    );
    document(side as f32, side as f32, &body)
}
