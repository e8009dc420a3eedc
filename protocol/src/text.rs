//! The checks on text that one person writes and others are shown.

use icu_properties::props::{
    BinaryProperty, DefaultIgnorableCodePoint, EnumeratedProperty, GeneralCategory, GeneralCategoryGroup,
};
use unicode_segmentation::UnicodeSegmentation;

/// The longest emoji takes ten code points. Anything far beyond that is a tower of accents.
const MAX_CODE_POINTS_A_CHARACTER: usize = 16;

pub enum Flaw {
    Blank,
    TooLong,
    Control,
}

/// Trims `text`, which must then be one visible line within both limits.
pub fn showable(text: &str, max_characters: usize, max_bytes: usize) -> Result<&str, Flaw> {
    let text = text.trim();
    let piled_up = |character: &str| character.chars().count() > MAX_CODE_POINTS_A_CHARACTER;
    if text.len() > max_bytes {
        Err(Flaw::TooLong)
    } else if text.chars().any(steers_text) {
        Err(Flaw::Control)
    } else if !text.chars().any(leaves_ink) {
        Err(Flaw::Blank)
    } else if text.graphemes(true).count() > max_characters || text.graphemes(true).any(piled_up) {
        Err(Flaw::TooLong)
    } else {
        Ok(text)
    }
}

/// `text` as one line with nothing that steers it, or nothing if none of it would be seen.
pub fn tidy(text: &str) -> String {
    let words = text.split_whitespace().map(|word| word.replace(steers_text, ""));
    let line = words.filter(|word| word.chars().any(|c| !is_invisible(c))).collect::<Vec<_>>().join(" ");
    let flattened =
        line.graphemes(true).flat_map(|character| character.chars().take(MAX_CODE_POINTS_A_CHARACTER));
    flattened.filter(|&c| c != '\u{FEFF}').collect()
}

fn steers_text(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Whether `c` shows as nothing, or as a gap.
pub fn is_invisible(c: char) -> bool {
    // Unicode files these under symbols and letters: the empty Braille cell, the placeholder for an
    // object, two hieroglyphic blanks and the null notehead.
    let blank = matches!(c, '\u{2800}' | '\u{FFFC}' | '\u{13441}' | '\u{13442}' | '\u{1D159}');
    blank
        || c.is_whitespace()
        || DefaultIgnorableCodePoint::for_char(c)
        || GeneralCategory::for_char(c) == GeneralCategory::Format
}

fn leaves_ink(c: char) -> bool {
    !is_invisible(c) && !GeneralCategoryGroup::Mark.contains(GeneralCategory::for_char(c))
}
