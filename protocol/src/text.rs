//! The checks on text that one person writes and others are shown.

use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;

/// The longest emoji takes ten code points. Anything far beyond that is a tower of accents.
const MAX_CODE_POINTS_A_CHARACTER: usize = 16;

pub enum Flaw {
    Blank,
    TooLong,
    Control,
}

/// Trims `text`, which must then be one visible line of at most `max_characters`.
pub fn showable(text: &str, max_characters: usize) -> Result<&str, Flaw> {
    let text = text.trim();
    let piled_up = |character: &str| character.chars().count() > MAX_CODE_POINTS_A_CHARACTER;
    if text.chars().any(steers_text) {
        Err(Flaw::Control)
    } else if !text.chars().any(leaves_ink) {
        Err(Flaw::Blank)
    } else if text.graphemes(true).count() > max_characters || text.graphemes(true).any(piled_up) {
        Err(Flaw::TooLong)
    } else {
        Ok(text)
    }
}

fn steers_text(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

fn leaves_ink(c: char) -> bool {
    // Unicode files the Hangul fillers under letters and the empty Braille cell under symbols.
    let blank = matches!(c, '\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FFA0}' | '\u{2800}');
    let group = c.general_category_group();
    !blank
        && c.general_category() != GeneralCategory::Format
        && !matches!(group, GeneralCategoryGroup::Mark | GeneralCategoryGroup::Separator)
}
