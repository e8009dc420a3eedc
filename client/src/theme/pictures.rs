//! Paints each picture at exactly the size at which it is shown, so that it is always crisp.

use std::{
    borrow::Cow,
    hash::{Hash, Hasher},
    sync::Arc,
};

use bevy::prelude::*;
use flipshift_protocol::{Points, SeatIndex};
use qrcodegen::{QrCode, QrCodeEcc};
use twemoji_assets::svg::SvgTwemojiAsset;

use super::{CardText, Photo, card_back::card_back_svg, card_flip, icons::Icon, palette, svg::document};
use crate::platform::{Bitmap, pictures};

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Picture {
    Embedded(EmbeddedSvg),
    /// An icon is painted white, and tinted when it is drawn.
    Icon(Icon),
    CardBack,
    /// The front of a turning card, with a picture of this many thousandths of its width and height.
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

/// It is known by its address, since comparing its text in every frame would be slow.
#[derive(Clone, Copy, Eq)]
pub struct EmbeddedSvg(&'static str);

impl PartialEq for EmbeddedSvg {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Hash for EmbeddedSvg {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.as_ptr().hash(state);
    }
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
        Self::Embedded(EmbeddedSvg(asset.data.0))
    }

    /// Whether there is no end to the pictures of this kind, so that each is kept only while it is in use.
    pub(super) fn is_unbounded(&self) -> bool {
        matches!(self, Self::Photo(_) | Self::Words(_) | Self::Qr(_) | Self::Chart(_))
    }

    pub fn paint(&self, pixels: UVec2) -> Bitmap {
        let size = Bitmap::within_limits(pixels);
        let [width, height] = size.to_array();
        let svg: Cow<str> = match self {
            Self::Photo(photo) => return photo.paint(size),
            Self::Words(words) => return words.paint(size),
            // The platform's shader adds the paper and the perspective.
            Self::CardFront(art, _) | Self::Turning(art, _) => return art.paint(size),
            Self::Shadow => return card_flip::shadow(size),
            Self::Embedded(svg) => svg.0.into(),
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
        pictures::of_svg(&svg, size)
    }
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
    let [paper, shade] = [palette::CARD, palette::shadow().with_alpha(1.0)].map(|it| it.to_srgba().to_hex());
    let front = format!(r#"<rect width="100" height="125" rx="11" fill="{paper}"/>{face}"#);
    let shadow =
        format!(r#"<rect x="-2" y="1" width="104" height="129" rx="13" fill="{shade}" opacity=".3"/>"#);
    let card = |(degrees, card): (f32, &String)| {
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
