//! The page's fonts and spellings. `fonts.js` loads the fonts before the game starts.

use super::subset::CHARACTERS;
use crate::platform::LazyLines;

/// It has a line for each code point. Most devices never need it.
static SPELLINGS: LazyLines = LazyLines::new("spellings.txt");

pub fn has(character: char) -> bool {
    CHARACTERS.iter().any(|range| range.contains(&character))
}

/// Gives `None` until the spellings have arrived.
pub fn spelling(character: char) -> Option<&'static str> {
    SPELLINGS.get()?.get(character as usize).copied()
}
