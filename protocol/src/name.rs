//! A player's name.

use std::{fmt, str::FromStr};

use crate::{
    Explained, Reason,
    text::{self, Flaw},
};

/// A trimmed name that is safe to show to other players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    #[error("A name needs at least one visible character.")]
    Blank,
    #[error("A name has at most {} characters, in at most {} bytes.", Name::MAX_CHARACTERS, Name::MAX_BYTES)]
    TooLong,
    #[error("A name cannot hold control or direction-override characters.")]
    Control,
}

impl Explained for NameError {
    fn reason(&self) -> Reason {
        match self {
            Self::Blank => Reason::of("name_blank"),
            Self::TooLong => Reason::of("name_too_long").with("most", Name::MAX_CHARACTERS),
            Self::Control => Reason::of("name_control"),
        }
    }
}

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
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        match text::showable(text, Self::MAX_CHARACTERS, Self::MAX_BYTES) {
            Ok(name) => Ok(Self(name.to_owned())),
            Err(Flaw::Blank) => Err(NameError::Blank),
            Err(Flaw::TooLong) => Err(NameError::TooLong),
            Err(Flaw::Control) => Err(NameError::Control),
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
