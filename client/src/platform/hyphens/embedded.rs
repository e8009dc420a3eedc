//! The desktop has all its patterns from the start.

use super::{FEWEST_LETTERS, code_of};

/// The byte offsets at which `word` may be broken. There are none if the language has no patterns.
pub fn syllable_starts(word: &str, tag: &str) -> Vec<usize> {
    let language = code_of(tag).as_bytes().try_into().ok().and_then(hypher::Lang::from_iso);
    let Some(language) = language else { return Vec::new() };
    let syllables = hypher::hyphenate_bounded(word, language, FEWEST_LETTERS.0, FEWEST_LETTERS.1);
    let ends = syllables.scan(0, |end, syllable| {
        *end += syllable.len();
        Some(*end)
    });
    ends.filter(|&end| end < word.len()).collect()
}

pub fn fetch(_tag: &str) {}

pub fn revision() -> usize {
    0
}
