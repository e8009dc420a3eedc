//! Gathers what might stand between the sides, from the text itself.

use std::{cmp::Reverse, collections::BTreeMap};

use flipshift_protocol::{ListChoices, Separator};

use crate::list::{
    layout::Sides,
    mark::{self, DELIMITERS},
};

/// Of the marks that most rows have, only so many are tried.
const MOST_MARKS: usize = 5;

#[derive(Default)]
struct Tally<'a> {
    spelling: &'a str,
    rows: usize,
    /// Those in which it stands apart from the words.
    spaced: usize,
}

/// Of those that fit equally well, the first is the likeliest.
pub fn candidates(text: &str, cards: &str) -> Vec<Sides> {
    let mut marks = symbols(text, cards);
    marks.extend(DELIMITERS.into_iter().filter(|it| text.contains(it)).map(Sides::at));
    // What has no name was chosen on purpose.
    marks.sort_by_key(|mark| Separator::ALL.iter().position(|name| *name == mark.name()));
    let others = ["\n", "  ", "\u{3000}", " (", " [", "（", " "].into_iter().map(String::from);
    let others = others.chain(common_word(text, cards));
    marks.extend(others.filter(|it| it != cards && text.contains(it.trim_matches(' '))).map(Sides::At));
    marks
}

/// The text's own spelling of a `kind` of mark: its dash may be an arrow, or have spaces around it.
pub fn spelled(text: &str, usual: &Sides, kind: Option<Separator>) -> Sides {
    let own = || symbols(text, "\n").into_iter().find(|mark| Some(mark.name()) == kind);
    kind.filter(|it| *it == Separator::Dash).and_then(|_| own()).unwrap_or(usual.clone())
}

/// The commonest first.
fn symbols(text: &str, cards: &str) -> Vec<Sides> {
    let mut tallies = BTreeMap::<String, Tally>::new();
    for row in text.split(cards) {
        let mut runs = mark::runs(row);
        runs.retain(|run| row[run.range.clone()].chars().count() + 2 <= ListChoices::MOST_MARK_CHARACTERS);
        runs.sort_by(|a, b| a.key.cmp(&b.key).then(b.spacing.cmp(&a.spacing)));
        runs.dedup_by(|a, b| a.key == b.key);
        for run in runs {
            let tally =
                tallies.entry(run.key).or_insert(Tally { spelling: &row[run.range], ..Tally::default() });
            tally.rows += 1;
            tally.spaced += usize::from(run.spacing > 0);
        }
    }
    let mut tallies: Vec<_> = tallies.into_iter().filter(|(key, _)| !DELIMITERS.contains(&&**key)).collect();
    tallies.sort_by_key(|(_, tally)| Reverse(tally.rows));
    let mark = |(key, tally): (String, Tally)| match &*key {
        // Words and times have these in them, so a space beside the mark matters.
        "-" | "/" if 2 * tally.spaced >= tally.rows => format!(" {key} "),
        ":" if 2 * tally.spaced >= tally.rows => ": ".into(),
        "-" | "/" | ":" => key,
        _ => tally.spelling.into(),
    };
    tallies.into_iter().take(MOST_MARKS).map(mark).map(Sides::At).collect()
}

/// A word in the middle of most rows, as in "chien means dog".
fn common_word(text: &str, cards: &str) -> Option<String> {
    let rows: Vec<_> = text.split(cards).filter(|row| !row.trim().is_empty()).collect();
    let words = rows.get(rows.len() / 2)?.split(' ').skip(1).take(8);
    let words = words.filter(|word| word.len() < 20 && word.contains(char::is_alphabetic));
    let is_in_most = |word: &String| 2 * rows.iter().filter(|row| row.contains(word)).count() > rows.len();
    words.map(|word| format!(" {word} ")).find(is_in_most)
}
