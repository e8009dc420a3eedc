//! A player's name.

use std::str::FromStr;

use super::text;
use crate::{Homework, Problem};

/// A trimmed name that is safe to show to other players.
#[derive(Clone, PartialEq, Eq)]
pub struct Name(String);

text_form!(Name, |name| name.0);

impl Name {
    /// A letter with its accents counts as one character, and so does an emoji.
    pub const MAX_CHARACTERS: usize = 24;

    /// A name made of the longest emoji still fits.
    pub const MAX_BYTES: usize = 36 * Self::MAX_CHARACTERS;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Checks the real name that a pupil gives a teacher, which may be longer than a player's.
    pub fn check_real(text: &str) -> Result<String, Problem> {
        let (most, bytes) = (Homework::MAX_NAME_CHARACTERS, Self::MAX_BYTES);
        let faults = [Problem::NameBlank, Problem::NameControl, Problem::NameTooLong { most, bytes }];
        text::check_line(text, most, bytes, faults)
    }

    /// The characters of `name` that a reader can see.
    pub fn visible(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|&c| !text::is_invisible(c))
    }
}

impl FromStr for Name {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let (most, bytes) = (Self::MAX_CHARACTERS, Self::MAX_BYTES);
        let faults = [Problem::NameBlank, Problem::NameControl, Problem::NameTooLong { most, bytes }];
        text::check_line(text, most, bytes, faults).map(Self)
    }
}
