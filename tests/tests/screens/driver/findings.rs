//! Judges the text that the client has found to be cut, to spill or to be covered.

use std::{cmp::Reverse, fs, sync::LazyLock};

use serde::Deserialize;

/// A sentence of the game's must have room for a name or a title of this many letters, as a suggested name has.
const LONGEST_USUAL_VALUE: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Cut,
    Spills,
    Covered,
}

/// What the client has found: the words that were meant, and what is left of them or covers them.
#[derive(Clone, Debug, Deserialize)]
pub struct Finding(Kind, String, String);

impl Finding {
    pub fn is_cut(&self, start: &str) -> bool {
        self.0 == Kind::Cut && self.1.starts_with(start)
    }
}

/// Users' own over-long words may be shortened, as long as no two then read the same.
pub fn faults_in(findings: &[Finding]) -> Vec<String> {
    let fault = |Finding(kind, words, shown): &Finding| match kind {
        Kind::Spills => Some(format!("{words:?} spills out of its box")),
        Kind::Covered => Some(format!("{words:?} is covered by {shown:?}")),
        Kind::Cut if is_the_game_s(words) => Some(format!("{words:?} is cut to {shown:?}")),
        Kind::Cut => {
            let twin = findings.iter().find(|it| it.0 == Kind::Cut && it.2 == *shown && it.1 > *words)?;
            Some(format!("{words:?} and {:?} both read {shown:?}", twin.1))
        }
    };
    findings.iter().filter_map(fault).collect()
}

/// The wording between the variables of every message in every language, and each suggested name. The longest is first.
static WORDING: LazyLock<Vec<String>> = LazyLock::new(|| {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../client/languages")).unwrap();
    let files: Vec<_> = folder.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let mut wording = Vec::new();
    for line in files.iter().flat_map(|file| file.lines()).filter(|line| !line.starts_with('#')) {
        let value = line.split_once(if line.starts_with(' ') { "] " } else { " = " }).map_or(line, |it| it.1);
        match line.starts_with("suggested-names") {
            true => wording.extend(value.split(", ").map(str::to_owned)),
            false => wording.extend(literal_parts(value).map(|part| part.trim().to_owned())),
        }
    }
    wording.retain(|part| letters(part) > 0);
    wording.sort_by_key(|part| Reverse(part.len()));
    wording
});

/// The parts of one line of a message that are outside its braces.
pub fn literal_parts(line: &str) -> impl Iterator<Item = &str> {
    line.split('}').map(|part| part.split('{').next().unwrap_or_default())
}

fn letters(text: &str) -> usize {
    text.chars().filter(|c| c.is_alphabetic()).count()
}

/// Whether it is mostly the game's own wording, with no over-long name or title in it.
fn is_the_game_s(words: &str) -> bool {
    // Chinese and Japanese words begin anywhere.
    let spells = |c: char| c.is_alphabetic() && c < '\u{3000}';
    let mut rest = words.to_owned();
    for part in WORDING.iter() {
        let is_whole = |&(at, _): &(usize, &str)| {
            !(rest[..at].ends_with(spells) && part.starts_with(spells)
                || rest[at + part.len()..].starts_with(spells) && part.ends_with(spells))
        };
        if let Some((at, _)) = rest.match_indices(part.as_str()).find(is_whole) {
            rest.replace_range(at..at + part.len(), " ");
        }
    }
    letters(&rest) <= LONGEST_USUAL_VALUE && 2 * letters(&rest) < letters(words)
}

#[test]
fn the_game_s_own_words_are_told_from_a_user_s() {
    for own in ["Play a friend", "Умный Дельфин", "Bo's turn", "3 pairs · Animals", "ものしりフクロウ"]
    {
        assert!(is_the_game_s(own), "{own}");
    }
    for users in
        ["Wolfeschlegelsteinhausen", "Waiting for Maximiliana Wilhelmina W to start.", "http://a.test/r/ABC"]
    {
        assert!(!is_the_game_s(users), "{users}");
    }
}
