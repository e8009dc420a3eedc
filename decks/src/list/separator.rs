//! Finds what stands between a list's columns, by trying each thing that could.

use flipshift_protocol::Separator;

use super::{
    header::MOST_ROWS_ABOVE,
    table::{Row, Table},
};

struct Attempt {
    table: Table,
    /// The share of its rows that have the usual number of fields, in thousandths.
    evenness: usize,
    /// Its quotation marks made no sense as a spreadsheet's, and were taken as text.
    ignores_quotes: bool,
}

/// Also gives another that splits as many rows, if there is one.
pub fn split(text: &str, given: Option<Separator>) -> (Table, Option<Separator>) {
    let unfolded = unfold(text, given);
    let text = unfolded.as_deref().unwrap_or(text);
    if let Some(separator) = given {
        return (attempt(text, separator).table, None);
    }
    let mut fitting = Vec::new();
    for attempt in Separator::ALL.into_iter().map(|it| attempt(text, it)).filter(Attempt::splits_most_rows) {
        // No word has a tab in it, whereas meanings are full of commas and semicolons.
        if attempt.table.separator == Separator::Tab || attempt.table.rows.is_empty() {
            return (attempt.table, None);
        }
        fitting.push(attempt);
    }
    fitting.sort_by_key(|attempt| std::cmp::Reverse(attempt.rank()));
    let mut fitting = fitting.into_iter();
    let Some(best) = fitting.next() else { return (attempt(text, Separator::None).table, None) };
    let rival = fitting
        .next()
        .filter(|next| next.rows_split() >= best.rows_split() && next.ignores_quotes <= best.ignores_quotes)
        .map(|next| next.table.separator);
    (best.table, rival)
}

/// Quizlet can put all its cards on one line, with semicolons between them.
fn unfold(text: &str, given: Option<Separator>) -> Option<String> {
    let line = text.trim().trim_end_matches(';');
    let is_pair = |card: &str| card.contains(['\t', ',']) || card.contains(" - ");
    let is_folded = !line.contains('\n') && line.contains(';') && line.split(';').all(is_pair);
    (is_folded && !matches!(given, Some(Separator::Semicolon | Separator::None)))
        .then(|| line.replace(';', "\n"))
}

fn attempt(text: &str, separator: Separator) -> Attempt {
    let quoted = Attempt::new(Table::split(text, separator, true), false);
    if quoted.table.rows.iter().all(|row| row.is_intact) {
        return quoted;
    }
    let plain = Attempt::new(Table::split(text, separator, false), true);
    if plain.evenness > quoted.evenness { plain } else { quoted }
}

impl Attempt {
    fn new(table: Table, ignores_quotes: bool) -> Self {
        let rows = &table.rows[titles(&table)..];
        let even = rows.iter().filter(|row| is_split(row) && row.fields == table.width).count();
        Self { evenness: 1000 * even / rows.len().max(1), table, ignores_quotes }
    }

    fn splits_most_rows(&self) -> bool {
        let (above, rows) = self.table.rows.split_at(titles(&self.table));
        let split = rows.iter().filter(|row| row.is_intact && row.fields > 1).count();
        // Otherwise one comma in the last of a few words would make titles of the others.
        let splits =
            2 * split > rows.len() && (split > above.len() || self.table.separator == Separator::Tab);
        splits || self.table.rows.is_empty()
    }

    fn rows_split(&self) -> usize {
        self.table.rows.iter().filter(|row| is_split(row) && row.fields > 1).count()
    }

    fn rank(&self) -> (usize, bool) {
        (self.evenness, !self.ignores_quotes)
    }
}

/// Not so if it was cut between brackets, as "bath [Finnish; noun]" would be at its semicolon.
fn is_split(row: &Row) -> bool {
    let is_open = |[open, close]: [char; 2]| {
        row.cell(0).rfind(open) > row.cell(0).rfind(close) && row.cell(1).contains(close)
    };
    row.is_intact && ![['(', ')'], ['[', ']']].into_iter().any(is_open)
}

/// How many rows at the top are not split.
fn titles(table: &Table) -> usize {
    table.rows.iter().take(MOST_ROWS_ABOVE).take_while(|row| row.fields < table.width.min(2)).count()
}
