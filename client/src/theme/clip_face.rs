//! The face of a card that is only a clip.

use super::{
    pictures::{Drawing, Picture},
    svg::document,
};

/// It is the same for every clip, so a pair can be found only by ear.
pub fn clip_face() -> Picture {
    Picture::Drawn(Drawing(svg, 0))
}

/// A loudspeaker on a disc. It lies on a card's paper, which no look changes.
fn svg(_: u32, _: f32) -> String {
    let body = r##"<circle cx="50" cy="50" r="50" fill="#D9E8FB"/><circle cx="50" cy="50" r="42" fill="#2F6FD0"/>
        <path d="M25 43h9l13-11v36L34 57h-9z" fill="#fff" stroke="#fff" stroke-width="5" stroke-linejoin="round"/>
        <path d="M58 41a13 13 0 010 18M66 33a24 24 0 010 34" fill="none" stroke="#FFD45C" stroke-width="5.5" stroke-linecap="round"/>"##;
    document(100.0, 100.0, body)
}
