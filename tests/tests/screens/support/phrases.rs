//! A language's messages, for finding its buttons.

use crate::prelude::*;

/// English, with every word made 40% longer by a filler letter.
pub const PADDED: &str = "en-XA";

pub struct Phrases(String);

impl Phrases {
    pub fn of(tag: &str) -> Self {
        let tag = if tag == PADDED { "en" } else { tag };
        let path = format!("{}/../client/languages/{tag}.ftl", env!("CARGO_MANIFEST_DIR"));
        Self(fs::read_to_string(path).unwrap())
    }

    /// A message of one line.
    pub fn get(&self, key: &str) -> &str {
        self.0.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(" = ")).expect(key)
    }

    pub fn with_name(&self, key: &str, name: &str) -> String {
        self.get(key).replace("{ $name }", name)
    }
}
