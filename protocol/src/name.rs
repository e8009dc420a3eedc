//! A player's name.

use std::{fmt, str::FromStr};

use crate::{
    Problem,
    text::{self, Flaw},
};

/// A trimmed name that is safe to show to other players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// Counted as people count them: a letter with its accents, or an emoji, is one.
    pub const MAX_CHARACTERS: usize = 24;

    /// Enough for that many of the longest emoji.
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
        match text::showable(text, Self::MAX_CHARACTERS, Self::MAX_BYTES) {
            Ok(name) => Ok(Self(name.to_owned())),
            Err(Flaw::Blank) => Err(Problem::NameBlank),
            Err(Flaw::TooLong) => {
                Err(Problem::NameTooLong { most: Self::MAX_CHARACTERS, bytes: Self::MAX_BYTES })
            }
            Err(Flaw::Control) => Err(Problem::NameControl),
        }
    }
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
