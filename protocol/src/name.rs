//! A player's name.

use std::{fmt, str::FromStr};

use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;

/// The longest emoji takes ten code points. Anything far beyond that is a tower of accents.
const MAX_CODE_POINTS_A_CHARACTER: usize = 16;

/// A trimmed name that is safe to show to other players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    #[error("A name needs at least one visible character.")]
    Blank,
    #[error("A name has at most {} characters.", Name::MAX_CHARACTERS)]
    TooLong,
    #[error("A name cannot hold control or direction-override characters.")]
    Control,
}

impl Name {
    /// Counted as people count them: a letter with its accents, or an emoji, is one.
    pub const MAX_CHARACTERS: usize = 24;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let name = text.trim();
        let piled_up = |character: &str| character.chars().count() > MAX_CODE_POINTS_A_CHARACTER;
        if name.chars().any(steers_text) {
            Err(NameError::Control)
        } else if !name.chars().any(leaves_ink) {
            Err(NameError::Blank)
        } else if name.graphemes(true).count() > Self::MAX_CHARACTERS || name.graphemes(true).any(piled_up) {
            Err(NameError::TooLong)
        } else {
            Ok(Self(name.to_owned()))
        }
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

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.0
    }
}
