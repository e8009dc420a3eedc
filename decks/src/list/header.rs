//! Finds where a list's pairs begin, below any title and any header.

use super::{
    mark::is_latin,
    table::{MAX_ROWS_ABOVE, Row},
};

/// What people most often call a column of cards. Other headers are known by their look.
const SIDE_NAMES: &str = "front back term definition question answer word meaning translation expression reading \
    side card column begriff frage antwort wort bedeutung übersetzung recto verso mot traduction \
    palabra traducción palavra tradução слово перевод 単語 意味 单词 \
    english french german spanish italian portuguese russian latin chinese japanese korean \
    deutsch englisch français anglais español inglés 英語 英文";
/// What people call a column that is not meant for cards.
const METADATA_NAMES: &str = "tag id # no nr note comment level lesson chapter category";

/// How much a row looks like a header.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Likeness {
    None,
    /// It is kept, and the person is asked.
    Slight,
    /// It is left out, and the person is asked.
    Strong,
    Certain,
}

pub struct ListStart {
    /// How many rows stand above the first full one.
    pub titles: usize,
    /// Whether that row is a header.
    pub has_header: bool,
    pub is_in_doubt: bool,
}

pub fn find(rows: &[Row], given: Option<bool>) -> ListStart {
    let full = rows.iter().filter(|row| row.is_full()).count();
    let is_one_column = 2 * full < rows.len().saturating_sub(MAX_ROWS_ABOVE).max(1);
    let has_gap_above = |at: usize| rows[at].number > rows[at - 1].number + 1;
    let gaps: Vec<_> = (1..rows.len()).filter(|&at| has_gap_above(at)).take(MAX_ROWS_ABOVE).collect();
    let mut titles = if is_one_column {
        // A colon tells a title from a word. So does an empty row, if the words have none between them.
        usize::from(rows.len() > 2 && (gaps == [1] || rows[0].source.ends_with(':')))
    } else {
        rows.iter().take(MAX_ROWS_ABOVE).take_while(|row| !row.is_full()).count()
    };
    let looks = |at: usize| likeness(&rows[at..], is_one_column, gaps == [at + 1] && rows.len() > at + 2);
    // A title can have a comma in it. An empty row then sets it apart from the header.
    if !is_one_column && looks(titles) < Likeness::Strong {
        let mut below = gaps.iter().copied().filter(|at| (titles + 1..=MAX_ROWS_ABOVE).contains(at));
        titles = below.find(|&at| looks(at) == Likeness::Certain).unwrap_or(titles);
    }
    let likeness = looks(titles);
    ListStart {
        titles,
        has_header: titles < rows.len() && given.unwrap_or(likeness >= Likeness::Strong),
        is_in_doubt: given.is_none() && matches!(likeness, Likeness::Slight | Likeness::Strong),
    }
}

/// How much the first of `rows` looks like a header.
fn likeness(rows: &[Row], is_one_column: bool, is_set_apart: bool) -> Likeness {
    let Some((first, others)) = rows.split_first() else { return Likeness::None };
    let is_named = |row: &Row| {
        let known = row.filled().filter(|cell| is_among(SIDE_NAMES, cell) || is_metadata_name(cell)).count();
        known >= if is_one_column { 1 } else { 2 } && row.filled().any(|cell| is_among(SIDE_NAMES, cell))
    };
    // A list of languages has many such rows.
    let is_named = is_named(first) && !others.first().is_some_and(is_named);
    // "front,back" could as well be the first of some opposites.
    let is_like_a_pair =
        first.cells.len() <= 2 && first.filled().all(|cell| cell.starts_with(char::is_lowercase));
    let has_a_name = first.filled().any(|cell| is_among(SIDE_NAMES, cell));
    let stands_out = is_set_apart || stands_out(first, others);
    if first.is_ruled || heads_numbers(first, others) || is_named && (stands_out || !is_like_a_pair) {
        Likeness::Certain
    } else if is_named || has_a_name && stands_out {
        Likeness::Strong
    } else if has_a_name || stands_out {
        Likeness::Slight
    } else {
        Likeness::None
    }
}

/// A word over a column of numbers, as in "Sum, Total" over "7 × 8, 56".
fn heads_numbers(first: &Row, others: &[Row]) -> bool {
    let is_number =
        |cell: &str| cell.contains(|c: char| c.is_ascii_digit()) && !cell.contains(char::is_alphabetic);
    let is_word = |cell: &str| cell.chars().filter(|c| c.is_alphabetic()).count() > 1;
    let over_numbers = |column| others.iter().all(|row| is_number(row.cell(column)));
    let is_head = |column| !first.cell(column).is_empty() && over_numbers(column);
    let is_all_words = first.filled().all(|cell| is_word(cell) || cell == "#");
    others.len() >= 3 && is_all_words && (0..first.cells.len()).any(is_head)
}

/// Whether it is made of short names, one of which is written unlike nearly all of the column under it.
fn stands_out(first: &Row, others: &[Row]) -> bool {
    let traits: [fn(&str) -> bool; 5] = [
        |cell| cell.starts_with(char::is_uppercase),
        |cell| cell.contains(char::is_uppercase) && !cell.contains(char::is_lowercase),
        |cell| cell.chars().all(is_latin),
        |cell| !cell.chars().any(|c| c.is_alphabetic() && is_latin(c)),
        |cell| !cell.ends_with(['?', '.']),
    ];
    let is_name = |cell: &str| {
        cell.contains(char::is_alphabetic)
            && cell.split(' ').count() <= 3
            && cell.chars().all(|c| c.is_alphanumeric() || " _():/".contains(c))
    };
    let is_unlike = |column: usize, has: fn(&str) -> bool| {
        let below: Vec<_> = others.iter().map(|row| row.cell(column)).filter(|it| !it.is_empty()).collect();
        let alike = below.iter().filter(|it| has(it)).count();
        below.len() >= 3 && has(first.cell(column)) && 5 * alike < below.len()
    };
    // Capitals count only if every cell has one, since "Paris, a city" is a pair.
    let has_capitals = !first.filled().any(|cell| cell.starts_with(char::is_lowercase));
    let traits = &traits[if has_capitals { 0 } else { 2 }..];
    let mut columns = (0..first.cells.len()).filter(|&column| !first.cell(column).is_empty());
    first.filled().all(is_name) && columns.any(|column| traits.iter().any(|&has| is_unlike(column, has)))
}

pub fn is_metadata_name(cell: &str) -> bool {
    is_among(METADATA_NAMES, cell)
}

fn is_among(names: &str, cell: &str) -> bool {
    let cell = cell.to_lowercase();
    // "Word (French):", "Side A" and "Term 1" go by their first word.
    let mut words = cell.split([' ', '_', '(', ')', ':', '.']).filter(|word| !word.is_empty());
    let is_known = |names: &str, word: &str| {
        names.split(' ').any(|name| name == word || word.strip_suffix('s') == Some(name))
    };
    words.next().is_some_and(|first| is_known(names, first))
        && words.all(|word| word.len() == 1 || is_known(SIDE_NAMES, word))
}
