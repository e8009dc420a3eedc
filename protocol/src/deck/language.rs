//! The languages of a deck's cards.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Side;

/// A tag of BCP 47, such as `fr` or `pt-BR`.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct LanguageTag(String);

text_form!(LanguageTag, |tag| tag.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a language is named by a tag such as fr or pt-BR")]
pub struct LanguageTagError;

impl LanguageTag {
    const MAX_BYTES: usize = 35;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for LanguageTag {
    type Err = LanguageTagError;

    fn from_str(text: &str) -> Result<Self, LanguageTagError> {
        let mut parts = text.split('-');
        let is_language = |it: &str| matches!(it.len(), 2..=3) && it.bytes().all(|c| c.is_ascii_alphabetic());
        let is_subtag = |it: &str| matches!(it.len(), 1..=8) && it.bytes().all(|c| c.is_ascii_alphanumeric());
        let is_valid =
            text.len() <= Self::MAX_BYTES && parts.next().is_some_and(is_language) && parts.all(is_subtag);
        is_valid.then(|| Self(text.to_owned())).ok_or(LanguageTagError)
    }
}

/// The language in which each side is read aloud. A side with none is read in each player's own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SideLanguages {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub a: Option<LanguageTag>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub b: Option<LanguageTag>,
}

impl SideLanguages {
    pub fn of(&self, side: Side) -> Option<&LanguageTag> {
        if side == Side::A { self.a.as_ref() } else { self.b.as_ref() }
    }

    pub fn of_mut(&mut self, side: Side) -> &mut Option<LanguageTag> {
        if side == Side::A { &mut self.a } else { &mut self.b }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Fills in each missing language from `others`.
    pub fn or(self, others: Self) -> Self {
        Self { a: self.a.or(others.a), b: self.b.or(others.b) }
    }
}
