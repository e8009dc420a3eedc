//! The languages of a deck's cards.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A tag of BCP 47, such as `fr` or `pt-BR`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct LanguageTag(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a language is named by a tag such as fr or pt-BR")]
#[non_exhaustive]
pub struct LanguageTagError;

impl LanguageTag {
    const MOST_BYTES: usize = 35;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for LanguageTag {
    type Err = LanguageTagError;

    fn from_str(text: &str) -> Result<Self, LanguageTagError> {
        let mut parts = text.split('-');
        let is_language =
            |it: &str| (2..=3).contains(&it.len()) && it.bytes().all(|c| c.is_ascii_alphabetic());
        let is_subtag =
            |it: &str| (1..=8).contains(&it.len()) && it.bytes().all(|c| c.is_ascii_alphanumeric());
        let is_sound =
            text.len() <= Self::MOST_BYTES && parts.next().is_some_and(is_language) && parts.all(is_subtag);
        is_sound.then(|| Self(text.to_owned())).ok_or(LanguageTagError)
    }
}

impl TryFrom<String> for LanguageTag {
    type Error = LanguageTagError;

    fn try_from(text: String) -> Result<Self, LanguageTagError> {
        text.parse()
    }
}

impl From<LanguageTag> for String {
    fn from(tag: LanguageTag) -> Self {
        tag.0
    }
}

/// In which to say each side's text aloud. A side with none is said in each player's own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SideLanguages {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub a: Option<LanguageTag>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub b: Option<LanguageTag>,
}

impl SideLanguages {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// With those of `others` where it has none.
    pub fn or(self, others: Self) -> Self {
        Self { a: self.a.or(others.a), b: self.b.or(others.b) }
    }
}
