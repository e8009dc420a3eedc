//! The words that may stand on a card.

use flipshift_protocol::{Deck, file_stem, tidy};
use unicode_normalization::UnicodeNormalization;

/// What cameras, recorders, phones and chat apps call their files. Such a name describes nothing.
const CAMERA_WORDS: &str = "img dsc dscn dscf pxl p image photo picture screenshot screen shot whatsapp wa at mp \
    mvimg blob file untitled jpeg signal e hdr recording rec audio aud ptt";

/// Makes a text one line, with accents composed, since macOS and Windows spell them differently.
pub fn words(text: &str) -> String {
    tidy(text).nfc().collect()
}

pub fn is_too_long(words: &str) -> bool {
    words.chars().count() > Deck::MAX_CARD_CHARACTERS
}

/// Cuts a text to `max` characters, the last of which is then an ellipsis.
pub fn shortened(text: &str, max: usize) -> String {
    let words = words(text);
    match words.char_indices().nth(max - 1).filter(|_| words.chars().count() > max) {
        Some((end, _)) => format!("{}…", words[..end].trim_end()),
        None => words,
    }
}

/// A deck's title as it is saved: one line, cut to the length that is allowed.
pub fn tidy_title(title: &str) -> String {
    shortened(title, Deck::MAX_TITLE_CHARACTERS)
}

/// The words that a file's name offers for its card, if it says anything.
pub fn description(name: &str) -> Option<String> {
    let stem = tidy_title(&file_stem(name).replace('_', " "));
    let is_serial = stem.len() >= 16 && stem.chars().all(|c| c.is_ascii_hexdigit() || c == '-');
    let says_something =
        |word: &str| !word.is_empty() && CAMERA_WORDS.split(' ').all(|it| it != word.to_lowercase());
    (!is_serial && stem.split(|c: char| !c.is_alphabetic()).any(says_something)).then_some(stem)
}
