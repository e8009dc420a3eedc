//! The checks on text that one person writes and others are shown.

use icu_properties::props::{
    BinaryProperty, DefaultIgnorableCodePoint, EnumeratedProperty, GeneralCategory, GeneralCategoryGroup,
};
use unicode_segmentation::UnicodeSegmentation;

use crate::Problem;

/// The longest emoji takes ten code points. Anything far beyond that is a pile of accents that would cover other lines.
const MAX_CODE_POINTS_PER_CHARACTER: usize = 16;

/// Trims `text`, which must then be one visible line within both limits. The caller says what to call each fault.
pub(super) fn check_line(
    text: &str,
    max_characters: usize,
    max_bytes: usize,
    [blank, control, too_long]: [Problem; 3],
) -> Result<String, Problem> {
    let text = text.trim();
    let piled_up = |character: &str| character.chars().count() > MAX_CODE_POINTS_PER_CHARACTER;
    if text.len() > max_bytes {
        Err(too_long)
    } else if text.chars().any(is_control) {
        Err(control)
    } else if !text.chars().any(is_visible_alone) {
        Err(blank)
    } else if text.graphemes(true).count() > max_characters || text.graphemes(true).any(piled_up) {
        Err(too_long)
    } else {
        Ok(text.to_owned())
    }
}

/// Makes `text` one line without control characters. It is empty if none of it would be seen.
pub fn tidy(text: &str) -> String {
    let words = text.split_whitespace().map(|word| word.replace(is_control, ""));
    let line = words.filter(|word| word.chars().any(|c| !is_invisible(c))).collect::<Vec<_>>().join(" ");
    let flattened =
        line.graphemes(true).flat_map(|character| character.chars().take(MAX_CODE_POINTS_PER_CHARACTER));
    flattened.filter(|&c| c != '\u{FEFF}').collect()
}

/// Whether `c` is a control character, a line separator or a change of writing direction.
fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Whether `c` shows as nothing, or as a gap.
pub(super) fn is_invisible(c: char) -> bool {
    // Unicode files these under symbols and letters: the empty Braille cell, the placeholder for an
    // object, two hieroglyphic blanks and the null notehead.
    let blank = matches!(c, '\u{2800}' | '\u{FFFC}' | '\u{13441}' | '\u{13442}' | '\u{1D159}');
    blank
        || c.is_whitespace()
        || DefaultIgnorableCodePoint::for_char(c)
        || GeneralCategory::for_char(c) == GeneralCategory::Format
}

/// An accent does not count, since it needs a letter to show on.
fn is_visible_alone(c: char) -> bool {
    !is_invisible(c) && !GeneralCategoryGroup::Mark.contains(GeneralCategory::for_char(c))
}
