//! Gathers what might stand between the sides, from the text itself.

use std::{cmp::Reverse, collections::BTreeMap};

use flipshift_protocol::{ListChoices, Separator};

use crate::list::{
    layout::Sides,
    mark::{self, DELIMITERS},
};

/// Of the marks that most rows have, only so many are tried.
const MAX_MARKS: usize = 5;

struct MarkCount<'a> {
    spelling: &'a str,
    rows: usize,
    /// The rows in which it stands apart from the words.
    spaced: usize,
}

/// The possible marks. Of those that fit equally well, the first is the likeliest.
pub fn candidates(text: &str, cards: &str) -> Vec<Sides> {
    let mut marks = symbols(text, cards);
    marks.extend(DELIMITERS.into_iter().filter(|it| text.contains(it)).map(Sides::at));
    // An unusual mark was most likely chosen as a separator, so those without a name sort first.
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

/// The runs of symbols that the rows have, with the commonest first.
fn symbols(text: &str, cards: &str) -> Vec<Sides> {
    let mut counts = BTreeMap::<String, MarkCount>::new();
    for row in text.split(cards) {
        let mut runs = mark::runs(row);
        runs.retain(|run| row[run.range.clone()].chars().count() + 2 <= ListChoices::MAX_MARK_CHARACTERS);
        runs.sort_by(|a, b| a.key.cmp(&b.key).then(b.spacing.cmp(&a.spacing)));
        runs.dedup_by(|a, b| a.key == b.key);
        for run in runs {
            let first = MarkCount { spelling: &row[run.range], rows: 0, spaced: 0 };
            let count = counts.entry(run.key).or_insert(first);
            count.rows += 1;
            count.spaced += usize::from(run.spacing > 0);
        }
    }
    let mut counts: Vec<_> = counts.into_iter().filter(|(key, _)| !DELIMITERS.contains(&&**key)).collect();
    counts.sort_by_key(|(_, count)| Reverse(count.rows));
    let mark = |(key, count): (String, MarkCount)| match &*key {
        // Words and times have these in them, so a space beside the mark matters.
        "-" | "/" if 2 * count.spaced >= count.rows => format!(" {key} "),
        ":" if 2 * count.spaced >= count.rows => ": ".into(),
        "-" | "/" | ":" => key,
        _ => count.spelling.into(),
    };
    counts.into_iter().take(MAX_MARKS).map(mark).map(Sides::At).collect()
}

/// A word in the middle of most rows, as in "chien means dog".
fn common_word(text: &str, cards: &str) -> Option<String> {
    let rows: Vec<_> = text.split(cards).filter(|row| !row.trim().is_empty()).collect();
    let words = rows.get(rows.len() / 2)?.split(' ').skip(1).take(8);
    let words = words.filter(|word| word.len() < 20 && word.contains(char::is_alphabetic));
    let is_in_most = |word: &String| 2 * rows.iter().filter(|row| row.contains(word)).count() > rows.len();
    words.map(|word| format!(" {word} ")).find(is_in_most)
}
