//! A player's name.

use std::str::FromStr;

use super::text::{self, TextError};
use crate::Problem;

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

    /// The characters of `name` that a reader can see.
    pub fn visible(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|&c| !text::is_invisible(c))
    }
}

impl FromStr for Name {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        match text::check_line(text, Self::MAX_CHARACTERS, Self::MAX_BYTES) {
            Ok(name) => Ok(Self(name.to_owned())),
            Err(TextError::Blank) => Err(Problem::NameBlank),
            Err(TextError::TooLong) => {
                Err(Problem::NameTooLong { most: Self::MAX_CHARACTERS, bytes: Self::MAX_BYTES })
            }
            Err(TextError::Control) => Err(Problem::NameControl),
        }
    }
}
