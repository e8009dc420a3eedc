//! What makes two cards of a deck look alike.

use super::normal_form::decomposed;
use crate::{Card, MediaId};

/// Cards look alike if these are equal.
#[derive(Debug, PartialEq, Eq, Hash)]
pub enum CardLook {
    /// A game of listening can have one picture on every card, so its clip counts too.
    Picture(MediaId, Option<MediaId>),
    /// The same word is the same answer, whoever says it.
    Words(String),
    Sound(MediaId),
}

impl Card<MediaId> {
    pub fn look(&self) -> CardLook {
        match (self.picture, self.sound) {
            (Some(picture), sound) => CardLook::Picture(picture, sound),
            (None, Some(sound)) if self.text.is_empty() => CardLook::Sound(sound),
            (None, _) => CardLook::Words(folded(&self.text)),
        }
    }
}

/// A text without its letter case and its invisible signs, and with each accent apart from its letter.
pub fn folded(text: &str) -> String {
    let mut folded = String::new();
    // Going by way of capitals makes ß equal to ss, and needs no table of the page's own.
    for small in text.chars().filter(|&c| !is_ignorable(c)).flat_map(char::to_lowercase) {
        match small {
            // Its capital is also that of i, which is another letter.
            'ı' => folded.push(small),
            _ => folded.extend(small.to_uppercase().flat_map(char::to_lowercase)),
        }
    }
    // Compatibility normalisation is avoided, as it would take x² for x2.
    decomposed(&folded)
}

/// Whether it is invisible: soft hyphens, zero-width spaces, direction marks and the choice between text and emoji.
pub fn is_ignorable(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FE0E}' | '\u{FE0F}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_letter_case_and_what_cannot_be_seen_are_folded() {
        for [a, b] in [["Straße", "STRAẞE"], ["straße", "STRASSE"], ["ΟΔΟΣ", "οδος"], ["É\u{AD}", "e\u{301}"]]
        {
            assert_eq!(folded(a), folded(b));
        }
        for [a, b] in [["sıra", "sira"], ["x²", "x2"], ["ou", "où"]] {
            assert_ne!(folded(a), folded(b));
        }
    }
}
