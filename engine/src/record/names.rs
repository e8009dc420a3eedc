//! Names that can be told apart, by eye and by a screen reader.

use std::collections::{HashMap, HashSet};

use caseless::Caseless;
use flipshift_protocol::Name;
use unicode_normalization::UnicodeNormalization;

use super::Player;

/// `name`, or if one of the `others` goes by it, "name 2", "name 3" and so on.
pub fn distinct<'a>(name: &str, others: impl IntoIterator<Item = &'a Player>) -> String {
    let taken: HashSet<String> = others.into_iter().map(|other| folded(&other.name)).collect();
    let mut names = [name.to_owned()].into_iter().chain((2..).map(|number| numbered(name, number)));
    names.find(|name| !taken.contains(&folded(name))).expect("the numbers do not run out")
}

/// Makes each name of a long list [`distinct`], in a time that grows only with its length.
#[derive(Default)]
pub struct DistinctNames {
    /// For each name that is taken, the last number that was tried with it.
    taken: HashMap<String, usize>,
    keeps_whole: bool,
}

impl DistinctNames {
    /// For a teacher's lists, in which a name may be longer than a player's.
    pub fn kept_whole() -> Self {
        Self { keeps_whole: true, ..Self::default() }
    }

    pub fn add(&mut self, name: &str) -> String {
        let (own, mut given) = (folded(name), name.to_owned());
        let mut wanted = own.clone();
        while self.taken.contains_key(&wanted) {
            let number = self.taken.entry(own.clone()).or_default();
            *number += 1;
            given = if self.keeps_whole { format!("{name} {number}") } else { numbered(name, *number) };
            wanted = folded(&given);
        }
        self.taken.insert(wanted, 1);
        given
    }
}

/// Shortens a name that has no room for its number.
fn numbered(name: &str, number: usize) -> String {
    let ends = name.char_indices().map(|(at, c)| at + c.len_utf8()).rev();
    let fitting = |end: usize| format!("{} {number}", name[..end].trim_end()).parse::<Name>().ok();
    ends.filter_map(fitting).next().map_or_else(|| number.to_string(), String::from)
}

/// What is left of a name without case, spacing, encoding and invisible characters. This is
/// Unicode's compatibility caseless match (D146).
pub fn folded(name: &str) -> String {
    Name::visible(name).nfd().default_case_fold().nfkd().default_case_fold().nfkd().collect()
}
