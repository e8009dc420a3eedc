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

/// The text of a little HTML, as Anki writes into a field.
pub fn without_markup(html: &str) -> String {
    const BREAKS: [&str; 7] = ["br", "div", "p", "li", "tr", "td", "hr"];
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let tag = piece
            .split_once('>')
            .filter(|(tag, _)| tag.starts_with(|c: char| c == '/' || c.is_ascii_alphabetic()));
        let Some((tag, after)) = tag else {
            text.extend(["<", piece]);
            continue;
        };
        let name = tag.trim_start_matches('/').split([' ', '/']).next().unwrap_or_default();
        text.extend([if BREAKS.contains(&&*name.to_ascii_lowercase()) { " " } else { "" }, after]);
    }
    htmlize::unescape(text).into_owned()
}
