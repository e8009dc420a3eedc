//! A player's name.

use std::{fmt, str::FromStr};

use crate::text::{self, Flaw};

/// A trimmed name that is safe to show to other players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    #[error("A name needs at least one visible character.")]
    Blank,
    #[error("A name has at most {} characters.", Name::MAX_CHARACTERS)]
    TooLong,
    #[error("A name cannot hold control or direction-override characters.")]
    Control,
}

impl Name {
    /// Counted as people count them: a letter with its accents, or an emoji, is one.
    pub const MAX_CHARACTERS: usize = 24;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        match text::showable(text, Self::MAX_CHARACTERS) {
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
