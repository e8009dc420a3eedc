//! Why something was refused or left out, in a form that a client can put into its own language.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reason {
    /// It never changes its meaning.
    #[serde(rename = "reason")]
    pub key: String,
    /// Each is a text, a number, or another reason.
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    pub values: Map<String, Value>,
}

/// Its [`Display`] is the same in English.
pub trait Explained: Display {
    fn reason(&self) -> Reason;
}

impl Reason {
    pub fn of(key: &str) -> Self {
        Self { key: key.to_owned(), values: Map::new() }
    }

    pub fn with(mut self, name: &str, value: impl Serialize) -> Self {
        self.values.insert(name.to_owned(), serde_json::to_value(value).unwrap_or_default());
        self
    }

    /// The value of this name, if it is a reason itself.
    pub fn inner(&self, name: &str) -> Option<Self> {
        Self::deserialize(self.values.get(name)?).ok()
    }
}
