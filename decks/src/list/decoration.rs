//! What people put around their words and do not mean for the cards: numbers, bullets, bold and rules.

use std::collections::HashSet;

use flipshift_protocol::Separator;

use super::{
    line::{is_rule, label},
    table::{Row, Table},
};
use crate::{card, markup};

/// Takes away what would be mistaken for a separator: Markdown's bold, and the outer bars of its tables.
pub fn plain_lines(text: &str) -> String {
    let has_table = text.lines().any(|line| line.contains('|') && is_rule(line));
    let mut plain = String::with_capacity(text.len());
    for line in text.lines() {
        let inside = line.trim().strip_prefix('|').and_then(|line| line.strip_suffix('|'));
        let mut line = inside.filter(|_| has_table && !is_rule(line)).unwrap_or(line);
        while let Some((before, bold, after)) = first_bold(line) {
            plain.extend([before, bold]);
            line = after;
        }
        plain.extend([line.trim_end_matches(' '), "\n"]);
    }
    plain
}

fn first_bold(line: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = line.split_once("**")?;
    let (bold, after) = rest.split_once("**")?;
    // Nothing is bold in "2**3 = 2 ** 3".
    let is_bold = !before.ends_with(char::is_alphanumeric) && bold.trim() == bold;
    (is_bold && bold.contains(char::is_alphanumeric) && !bold.contains('\t')).then_some((before, bold, after))
}

/// Leaves each cell as the words of a card. Says whether that lost a picture or a sound.
pub fn remove(table: &mut Table) -> bool {
    // Anki writes tabs. A spreadsheet may well have one cell that is about HTML.
    let enough = if matches!(table.separator, Separator::Comma | Separator::Other) { 2 } else { 1 };
    let cells = || table.rows.iter().flat_map(|row| &row.cells);
    let is_html =
        table.is_html.unwrap_or_else(|| cells().filter(|it| markup::is_in(it)).nth(enough - 1).is_some());
    let had_media = cells().any(|cell| cell.contains("[sound:") || is_html && cell.contains("<img "));
    for cell in table.rows.iter_mut().flat_map(Row::texts) {
        let silent = markup::without_sounds(cell);
        *cell = card::words(&if is_html { markup::text_of(&silent) } else { silent });
    }
    (0..2).for_each(|column| strip_from_most(table, column, without_emphasis));
    strip_from_most(table, 0, without_bullet);
    let numbered_rows = || table.rows.iter().filter_map(|row| numbered(row.cell(0)));
    // In "1. Person" and "2. Person" it is the numbers that tell the rows apart.
    let different: HashSet<_> = numbered_rows().map(|(_, rest)| rest).collect();
    let are_distinct = 2 * different.len() > numbered_rows().count();
    if are_distinct && counts_up(numbered_rows().map(|(number, _)| Some(number))) {
        strip_from_most(table, 0, |cell| numbered(cell).map(|(_, rest)| rest));
    }
    remove_labels(table);
    had_media
}

/// Strips a column if most rows have the decoration. What only a few have is part of their words.
fn strip_from_most(table: &mut Table, column: usize, strip: impl Fn(&str) -> Option<&str>) {
    let stripped = |cell: &str| strip(cell).filter(|rest| !rest.is_empty()).map(str::to_owned);
    let count = table.rows.iter().filter(|row| stripped(row.cell(column)).is_some()).count();
    if 2 * count > table.rows.len() {
        for cell in table.rows.iter_mut().filter_map(|row| row.cells.get_mut(column)) {
            *cell = stripped(cell).unwrap_or(std::mem::take(cell));
        }
    }
}

/// Whether it is only a bullet, or a number such as "3.".
pub fn is_marker(cell: &str) -> bool {
    without_bullet(cell) == Some("") || numbered(cell).is_some_and(|(_, rest)| rest.is_empty())
}

fn without_emphasis(cell: &str) -> Option<&str> {
    let inside = |mark: char| cell.strip_prefix(mark)?.strip_suffix(mark).filter(|it| !it.contains(mark));
    ['`', '*', '_'].into_iter().find_map(inside)
}

pub fn without_bullet(cell: &str) -> Option<&str> {
    let typed =
        cell.strip_prefix(['-', '*', '+', '–']).filter(|rest| rest.is_empty() || rest.starts_with(' '));
    typed.or(cell.strip_prefix(['•', '·', '◦', '▪', '●', '・', '\u{F0B7}'])).map(str::trim_start)
}

/// Splits "12. moon", "(12) moon" and "c) moon" after the number. "1.5 kg" has none.
fn numbered(cell: &str) -> Option<(u32, &str)> {
    let (number, rest) = cell.trim_start_matches('(').split_once(['.', ')', '、', '．'])?;
    let number = match number.as_bytes() {
        [letter @ b'a'..=b'z'] => u32::from(*letter),
        _ => number.parse().ok()?,
    };
    (!rest.starts_with(|c: char| c.is_ascii_digit())).then(|| (number, rest.trim_start()))
}

/// Whether most rows have the number after that of the row above, or all have 1, as Markdown allows.
pub fn counts_up(numbers: impl Iterator<Item = Option<u32>>) -> bool {
    let numbers: Vec<_> = numbers.flatten().collect();
    let steps = numbers.windows(2).filter(|two| two[0].checked_add(1) == Some(two[1]) || two == &[1, 1]);
    numbers.len() > 1 && 2 * steps.count() >= numbers.len() - 1
}

/// Removes labels such as "Q:" before every first side and "A:" before every second.
fn remove_labels(table: &mut Table) {
    let full = || table.rows.iter().filter(|row| row.is_full());
    let is_labelled = |column| {
        let mut labels = full().map(|row| label(row.cell(column)).map(|(label, _)| label));
        labels.next().flatten().is_some_and(|first| labels.all(|label| label == Some(first)))
    };
    if full().count() > 1 && is_labelled(0) && is_labelled(1) {
        for cell in table.rows.iter_mut().filter(|row| row.is_full()).flat_map(Row::texts) {
            *cell = label(cell).map_or(&**cell, |(_, rest)| rest).to_owned();
        }
    }
}
