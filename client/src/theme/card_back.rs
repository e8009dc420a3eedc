//! The backs of the cards. Each look has its own, and one for each side of a deck's pairs.

use flipshift_protocol::Side;

use super::{look::Look, svg::document};

/// Each motif is a path from the current point, repeated on a staggered grid with this spacing.
struct Pattern(&'static str, f32, f32);

const STARS: Pattern = Pattern(
    "m0-9q1.5 7.5 8 9-6.5 1.5-8 9-1.5-7.5-8-9 6.5-1.5 8-9zm11 8l1.5 1.5-1.5 1.5-1.5-1.5z",
    11.0,
    13.5,
);
const DIAMONDS: Pattern = Pattern("m0-7l5.4 7-5.4 7-5.4-7z", 7.0, 9.0);
const SCALES: Pattern = Pattern("m-9-4a9 9 0 0018 0h-2.4a6.6 6.6 0 01-13.2 0zm6 0a3 3 0 006 0z", 9.0, 9.0);
const DOTS: Pattern = Pattern("m-5 0a5 5 0 1010 0 5 5 0 10-10 0z", 8.5, 8.5);
const STRIPES: Pattern = Pattern("m-9 6l12-12h10l-12 12z", 12.0, 12.0);

const ARROWS: &str = "M-9-5H9l-5-5M9 5H-9l5 5";
const QUESTION_MARK: &str = "M-6-6a6 6 0 119.5 5C1 .7 0 1.5 0 4M0 11v.1";
const EXCLAMATION_MARK: &str = "M0-12V3M0 11v.1";

/// The back in the look in use, on a card that is 100 wide.
pub(super) fn card_back_svg(height: f32) -> String {
    document(100.0, height, &shapes(Look::in_use(), None, height))
}

/// The sides differ in pattern and emblem as well as in colour, and in the same way in every look.
pub(super) fn shapes(look: Look, side: Option<Side>, height: f32) -> String {
    let (own, rim, trim, dyes) = match look {
        Look::Night => (STARS, "none", "#FFC857", ["#7F6BFF #4433BD", "#2AA3D9 #155A9C", "#E0609F #962A6E"]),
        Look::Felt => {
            (DIAMONDS, "#FBF3DF", "#FFE3A3", ["#D23A45 #921B2C", "#3A6FD0 #1C3C8A", "#C9801F #854508"])
        }
        Look::Wood => {
            (SCALES, "#FFFDF6", "#FFFDF6", ["#22A39B #0E6C73", "#4A80E0 #24499F", "#F07B4B #BE4320"])
        }
    };
    let (Pattern(motif, across, down), emblem, dye) = match side {
        None => (own, ARROWS, dyes[0]),
        Some(Side::A) => (DOTS, QUESTION_MARK, dyes[1]),
        Some(Side::B) => (STRIPES, EXCLAMATION_MARK, dyes[2]),
    };
    let ((light, dark), middle) = (dye.split_at(7), height / 2.0);
    let (columns, rows) = ((50.0 / across) as i32 + 1, (middle / down) as i32 + 1);
    let places = (-rows..=rows).flat_map(|row| (-columns..=columns).map(move |column| (row, column)));
    let pattern: String = places
        .filter(|(row, column)| (row + column) % 2 == 0)
        .map(|(row, column)| {
            format!("M{} {}{motif}", 50.0 + column as f32 * across, middle + row as f32 * down)
        })
        .collect();
    let inset = |by: f32| {
        let (width, height, radius) = (100.0 - 2.0 * by, height - 2.0 * by, 11.0 - 0.7 * by);
        format!(r#"x="{by}" y="{by}" width="{width}" height="{height}" rx="{radius}""#)
    };
    // A card with no rim is dyed to its edge, and has a fine line as its frame.
    let (dyed, framed, line) = if rim == "none" { (0.0, 7.0, 1.4) } else { (5.5, 5.5, 0.0) };
    let (whole, dyed, frame, id, dark) = (inset(0.0), inset(dyed), inset(framed), &light[1..], dark.trim());
    format!(
        r##"<linearGradient id="dye{id}" x2="1" y2="1"><stop stop-color="{light}"/><stop offset="1" stop-color="{dark}"/></linearGradient>
        <clipPath id="frame{id}"><rect {frame}/></clipPath>
        <rect {whole} fill="{rim}"/><rect {dyed} fill="url(#dye{id})"/>
        <path d="{pattern}" clip-path="url(#frame{id})" fill="white" fill-opacity=".2"/>
        <g fill="none" stroke="{trim}" stroke-linecap="round" stroke-linejoin="round">
        <rect {frame} stroke-opacity=".8" stroke-width="{line}"/>
        <circle cx="50" cy="{middle}" r="20" fill="{dark}" stroke-width="2"/>
        <path d="{emblem}" transform="translate(50 {middle})" stroke-width="3.6"/>
        </g>"##
    )
}
