//! The words that may stand on a card.

use flipshift_protocol::{Deck, tidy};
use unicode_normalization::UnicodeNormalization;

/// One line, with accents composed, since macOS and Windows spell them differently.
pub fn words(text: &str) -> String {
    tidy(text).nfc().collect()
}

pub fn is_too_long(words: &str) -> bool {
    words.chars().count() > Deck::MOST_CARD_CHARACTERS
}

/// Finishes a sentence that begins with the row or the pair.
pub fn too_long() -> String {
    format!("has over {} characters on one side, and was left out.", Deck::MOST_CARD_CHARACTERS)
}

/// At most `most` characters of it, for what may be cut without harm.
pub fn shortened(text: &str, most: usize) -> String {
    let words = words(text);
    match words.char_indices().nth(most - 1).filter(|_| words.chars().count() > most) {
        Some((end, _)) => format!("{}…", words[..end].trim_end()),
        None => words,
    }
}

/// A deck's title as it is saved: one line, cut to the length that is allowed.
pub fn tidy_title(title: &str) -> String {
    shortened(title, Deck::MOST_TITLE_CHARACTERS)
}

/// Soft hyphens, zero-width spaces, direction marks and the choice between text and emoji.
pub fn is_unseen(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FE0E}' | '\u{FE0F}')
}
