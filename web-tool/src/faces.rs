//! Makes the file of the card pictures that the page does not embed.

use twemoji_assets::svg_twemoji_asset;

#[macro_use]
#[path = "../../client/src/theme/faces/optional_sets.rs"]
mod optional_sets;

macro_rules! lines {
    ($($emoji:tt $key:literal,)*) => {
        [$(format!("{}{}\n", $emoji, svg_twemoji_asset!($emoji).data.0.replace('\n', " "))),*].concat()
    };
}

/// Each line is an emoji and then its SVG.
pub fn file() -> String {
    food!(lines) + &things!(lines)
}
