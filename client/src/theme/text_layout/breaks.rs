//! The places at which a word may be broken, if it is too long for a line.

use unicode_segmentation::UnicodeSegmentation;

use crate::{language, platform::hyphens, theme::memo::Memo};

pub(super) const SOFT_HYPHEN: char = '\u{AD}';

#[derive(Clone, Copy)]
pub struct Break {
    /// The byte offset at which the next line starts.
    pub(super) at: usize,
    pub(super) has_hyphen: bool,
}

/// Whether patterns that are not here yet are fetched. The layout tries widths that no text will have, so it does not.
#[derive(Clone, Copy, PartialEq)]
pub enum Missing {
    Fetch,
    Skip,
}

impl Break {
    pub fn nowhere(_word: &str) -> Vec<Self> {
        Vec::new()
    }

    /// Between any two characters, unless they are joined. A hyphen would claim that a syllable ends there.
    pub fn anywhere(word: &str) -> Vec<Self> {
        let starts = word.grapheme_indices(true).skip(1).filter(|_| !word.contains(is_joined));
        starts.map(|(at, _)| Self { at, has_hyphen: false }).collect()
    }

    /// At the word's own soft hyphens, or else by the rules of its language if that is known.
    pub fn at_syllables(word: &str, language: Option<&str>, missing: Missing) -> Vec<Self> {
        let hyphenated = |at| Self { at, has_hyphen: true };
        if word.contains(is_joined) {
            return Vec::new();
        }
        if word.contains(SOFT_HYPHEN) {
            return word.match_indices(SOFT_HYPHEN).map(|(at, mark)| hyphenated(at + mark.len())).collect();
        }
        // Thai and Lao have no spaces and no hyphens, but these vowels always begin a syllable.
        let leads = |c| matches!(c, '\u{E40}'..='\u{E44}' | '\u{EC0}'..='\u{EC4}');
        if word.contains(leads) {
            return word.match_indices(leads).map(|(at, _)| Self { at, has_hyphen: false }).collect();
        }
        let Some(language) = language.filter(|_| !is_code(word)) else { return Vec::new() };
        if missing == Missing::Fetch {
            hyphens::fetch(language);
        }
        let parts = word.split_word_bound_indices().filter(|it| it.1.starts_with(char::is_alphabetic));
        let starts =
            |(start, part)| hyphens::syllable_starts(part, language).into_iter().map(move |at| start + at);
        parts.flat_map(starts).map(hyphenated).collect()
    }

    /// A label may hold users' words in any language, so only the game's own follow the interface's rules.
    pub fn in_label(word: &str, missing: Missing) -> Vec<Self> {
        static IS_OWN: Memo<(String, String), bool> = Memo::new();
        if is_code(word) {
            return Self::anywhere(word);
        }
        let (letters, tag) = (word.trim_matches(|c: char| !c.is_alphabetic()), language::tag());
        let is_own = IS_OWN.get((letters.to_owned(), tag.clone()), || {
            // The padded language must be hyphenated where a real one would be.
            language::has_word(if tag == language::PADDED { letters.trim_end_matches('ø') } else { letters })
        });
        Self::at_syllables(word, is_own.then_some(&tag), missing)
    }
}

/// Whether it is an address, a key or a number, in which a hyphen would be taken for a part.
fn is_code(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit() || "/@=_".contains(c))
        || word.trim_matches(|c: char| !c.is_alphabetic()).contains('.')
}

/// Whether the letter's script joins it to its neighbours, as Arabic, Mongolian, Adlam and the Indian scripts do.
fn is_joined(letter: char) -> bool {
    matches!(
        letter,
        '\u{600}'..='\u{DFF}'
            | '\u{1800}'..='\u{18AF}'
            | '\u{FB50}'..='\u{FDFF}'
            | '\u{FE70}'..='\u{FEFC}'
            | '\u{1E900}'..='\u{1E95F}'
    )
}
