//! The pictures of the ready decks. Each is drawn when it is first asked for, as a JPEG like any card's.

use std::{
    collections::BTreeMap,
    f32::consts::TAU,
    sync::{Mutex, PoisonError},
};

use flipshift_protocol::{MediaFile, MediaId};
use image::{Rgb, RgbImage};
use resvg::{
    tiny_skia::{Color, Pixmap, Transform},
    usvg::Tree,
};
use twemoji_assets::svg::SvgTwemojiAsset;

use crate::thumbnail::{MAX_SIDE, encode};

/// There are about 300, which take 10 MB.
static DRAWN: Mutex<BTreeMap<MediaId, MediaFile>> = Mutex::new(BTreeMap::new());

/// The white around a drawing, as a part of the picture's side.
const MARGIN: f32 = 0.06;
const INK: &str = "#22262e";
const RED: &str = "#d6342c";
const BLUE: &str = "#1f6fd0";

/// Strokes in a box of 10 by 16, so that a clock needs no font.
const DIGITS: [&str; 10] = [
    "M5 0C-1.5 0-1.5 16 5 16C11.5 16 11.5 0 5 0",
    "M2 4L6 0V16",
    "M.5 4C1-1.3 9.5-1.3 9.5 4.5C9.5 8 4 11 .5 16H9.5",
    "M1 2.5C3-1.5 9-.5 9 3.8C9 6.5 6.5 7.6 4.5 7.6C7 7.6 9.5 9 9.5 11.8C9.5 16.8 2 17.3 .5 13",
    "M7.5 16V0L0 11.5H10",
    "M9 0H2L1 7.5C4 5 9.5 6 9.5 11C9.5 17 2 17.3 .5 13",
    "M8.5 1C3-2 .5 4 .5 10C.5 18 9.5 17.5 9.5 11C9.5 5 1.5 5 .5 10",
    "M.5 0H9.5L3.5 16",
    "M5 7.4C-.5 7 0 0 5 0C10 0 10.5 7 5 7.4C-1.5 8-1 16 5 16C11 16 11.5 8 5 7.4",
    "M1.5 15C7 18 9.5 12 9.5 6C9.5-2 .5-1.5 .5 5C.5 11 8.5 11 9.5 6",
];

/// What a picture of a ready deck shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Drawing {
    Emoji(&'static SvgTwemojiAsset),
    Dots(u8),
    Clock { hour: u8, minute: u8 },
}

impl Drawing {
    /// It is the hash of what is shown, and not of the JPEG, so that a deck can be listed without drawing it.
    pub fn id(self) -> MediaId {
        let name = match self {
            Self::Emoji(emoji) => emoji.emoji.into(),
            Self::Dots(count) => format!("{count} dots"),
            Self::Clock { hour, minute } => format!("{hour}:{minute}"),
        };
        MediaFile::new(name.into()).id()
    }

    /// The first call can take tens of milliseconds.
    pub fn file(self) -> MediaFile {
        let drawn = || DRAWN.lock().unwrap_or_else(PoisonError::into_inner);
        let known = drawn().get(&self.id()).cloned();
        known.unwrap_or_else(|| {
            let file = encode(&pixels(&self.svg()));
            drawn().insert(self.id(), file.clone());
            file
        })
    }

    fn svg(self) -> String {
        let shapes = match self {
            Self::Emoji(emoji) => return emoji.data.0.into(),
            Self::Dots(count) => dots(count),
            Self::Clock { hour, minute } => clock(hour.into(), minute.into()),
        };
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-100 -100 200 200">{shapes}</svg>"#)
    }
}

/// They lie in rows of five, and the second ten has another colour, as on a counting frame.
fn dots(count: u8) -> String {
    let (columns, rows) = (f32::from(count.min(5)), f32::from(count.div_ceil(5)));
    let dot = |index: u8| {
        let x = 40.0 * (f32::from(index % 5) - (columns - 1.0) / 2.0);
        let y = 44.0 * (f32::from(index / 5) - (rows - 1.0) / 2.0);
        format!(r#"<circle cx="{x}" cy="{y}" r="17" fill="{}"/>"#, if index < 10 { RED } else { BLUE })
    };
    (0..count).map(dot).collect()
}

fn clock(hour: f32, minute: f32) -> String {
    let ray = |turns: f32, [from, to]: [f32; 2], width: f32, colour: &str| {
        let angle = 360.0 * turns;
        format!(
            r#"<path d="M0 {}V{}" transform="rotate({angle})" stroke-width="{width}" stroke="{colour}"/>"#,
            -from, -to
        )
    };
    let tick = |tick: u8| {
        ray(f32::from(tick) / 60.0, [90.0, 95.0], if tick.is_multiple_of(5) { 3.5 } else { 1.0 }, INK)
    };
    let numeral = |number: u8| {
        let (sine, cosine) = (TAU * f32::from(number) / 12.0).sin_cos();
        let (x, y) = (73.0 * sine - 5.0, -73.0 * cosine - 8.0);
        let digit = |digit: u8, x: f32| {
            format!(r#"<path d="{}" transform="translate({x} {y})"/>"#, DIGITS[usize::from(digit)])
        };
        if number < 10 { digit(number, x) } else { digit(1, x - 7.0) + &digit(number - 10, x + 5.0) }
    };
    let face: String = (0..60).map(tick).chain((1..=12).map(numeral)).collect();
    let hands = ray(minute / 60.0, [0.0, 62.0], 6.0, BLUE)
        + &ray((hour + minute / 60.0) / 12.0, [0.0, 38.0], 10.0, RED);
    format!(
        r#"<g fill="none" stroke="{INK}" stroke-width="2.8" stroke-linecap="round" stroke-linejoin="round">
        <circle r="97" stroke-width="5"/>{face}{hands}</g><circle r="7" fill="{INK}"/>"#
    )
}

fn pixels(svg: &str) -> RgbImage {
    let tree =
        Tree::from_str(svg, &Default::default(), &Default::default()).expect("our own pictures are sound");
    let mut canvas = Pixmap::new(MAX_SIDE, MAX_SIDE).expect("the size is within bounds");
    let margin = MAX_SIDE as f32 * MARGIN;
    let scale = (MAX_SIDE as f32 - 2.0 * margin) / tree.size().width();
    canvas.fill(Color::WHITE);
    resvg::render(
        &tree,
        Transform::from_scale(scale, scale).post_translate(margin, margin),
        &mut canvas.as_mut(),
    );
    RgbImage::from_fn(MAX_SIDE, MAX_SIDE, |x, y| {
        let pixel = canvas.pixels()[(y * MAX_SIDE + x) as usize];
        Rgb([pixel.red(), pixel.green(), pixel.blue()])
    })
}
