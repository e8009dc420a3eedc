//! The page's pictures of the optional sets, which it fetches when a board needs them.

use crate::{
    platform::LazyLines,
    theme::{pictures::Drawing, svg},
};

/// Each line is an emoji and then its SVG.
static FILE: LazyLines = LazyLines::new("faces.txt");

pub fn fetch() {
    FILE.get();
}

/// Until the file has come, the device draws the emoji in its own way.
pub fn drawing(emoji: &str) -> Drawing {
    match FILE.get().and_then(|lines| lines.iter().position(|line| line.starts_with(emoji))) {
        Some(line) => Drawing(from_file, line as u32),
        None => Drawing(svg::emoji_as_text, emoji.chars().next().unwrap_or_default().into()),
    }
}

fn from_file(line: u32, _: f32) -> String {
    FILE.get().unwrap_or_default()[line as usize].trim_start_matches(|it| it != '<').to_owned()
}
