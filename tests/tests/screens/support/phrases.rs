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

    /// Whether `label` is the message, with any values and in any of its variants, perhaps before a detail.
    pub fn is(&self, key: &str, label: &str) -> bool {
        let start = format!("{key} = ");
        let later = self.0.lines().skip_while(|line| !line.starts_with(&start)).skip(1);
        let variants =
            later.take_while(|line| line.starts_with(' ')).filter_map(|line| Some(line.split_once("] ")?.1));
        let is_filled_in = |line: &str| {
            let mut parts = literal_parts(line);
            let rest = parts.next().and_then(|first| label.strip_prefix(first));
            let rest = parts.fold(rest, |rest, part| Some(rest?.split_once(part)?.1));
            rest.is_some_and(|rest| {
                rest.is_empty() || line.ends_with('}') || rest.starts_with([':', '：', '.'])
            })
        };
        variants.chain([self.get(key)].into_iter().filter(|line| !line.ends_with("->"))).any(is_filled_in)
    }

    pub fn with_name(&self, key: &str, name: &str) -> String {
        self.get(key).replace("{ $name }", name)
    }
}
