//! A list split into rows and cells in one way, which may not be the right one.

use std::collections::BTreeMap;

use flipshift_protocol::{Problem, Separator};

use super::line;
use crate::{card, cloze};

/// This is five times what a deck holds. Empty rows do not count.
pub const MAX_ROWS: usize = 5000;
/// Cells beyond these are not looked at.
pub const MAX_COLUMNS: usize = 64;
/// How many rows a title, a date and the like may take.
pub const MAX_ROWS_ABOVE: usize = 4;
const MAX_QUOTED_CHARACTERS: usize = 60;

#[derive(Clone)]
pub struct Row {
    /// Its number as a spreadsheet counts: from 1, with the empty rows, and one for a cell with line breaks in it.
    pub number: usize,
    /// Its beginning as it was written, for a note to quote.
    pub source: String,
    /// Its cells, without the empty ones at its end.
    pub cells: Vec<String>,
    /// All that follows its first separator, if it has more than two cells.
    pub rest: Option<String>,
    /// How many cells it has, with the empty ones.
    pub fields: usize,
    /// A space follows its last separator, as in a sentence.
    pub is_prose: bool,
    /// Its quotation marks are as a spreadsheet writes them.
    pub is_intact: bool,
    /// The rule of a Markdown table is under it.
    pub is_ruled: bool,
}

impl Row {
    pub fn new<'a>(
        number: usize,
        source: &str,
        fields: impl Iterator<Item = &'a str>,
        rest: impl FnOnce() -> String,
    ) -> Self {
        let fields: Vec<_> = fields.take(MAX_COLUMNS).collect();
        // A quotation mark after a comma and a space is how people type a quoted cell.
        let unquoted = |field: &'a str| field.trim_end().strip_prefix(" \"")?.strip_suffix('"');
        let mut cells: Vec<_> =
            fields.iter().map(|it| unquoted(it).unwrap_or(it).trim().to_owned()).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        Self {
            number,
            source: source.trim().chars().take(4 * MAX_QUOTED_CHARACTERS).collect(),
            rest: (cells.len() > 2).then(rest),
            cells,
            fields: fields.len(),
            is_prose: fields.last().is_some_and(|last| last.starts_with(' ')),
            is_intact: true,
            is_ruled: false,
        }
    }

    /// A row that needed no splitting.
    pub fn of_cells<'a>(number: usize, cells: impl IntoIterator<Item = &'a str>) -> Self {
        let row = Self::new(number, "", cells.into_iter(), String::new);
        Self { source: row.filled().collect::<Vec<_>>().join(", "), rest: None, ..row }
    }

    /// Makes a note from the row's number and the beginning of its text.
    pub fn note(&self, note: impl FnOnce(usize, String) -> Problem) -> Problem {
        note(self.number, card::shortened(&self.source, MAX_QUOTED_CHARACTERS))
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn texts(&mut self) -> impl Iterator<Item = &mut String> {
        self.cells.iter_mut().chain(&mut self.rest)
    }

    /// Whether it has both sides. A cloze has them in one cell.
    pub fn is_full(&self) -> bool {
        self.filled().count() > 1 || self.filled().any(cloze::is_in)
    }
}

#[derive(Default)]
pub struct Table {
    pub separator: Separator,
    /// The rows that are not empty, nor a heading or a rule.
    pub rows: Vec<Row>,
    pub headings: Vec<Row>,
    /// The usual number of fields in the rows that have several, or else 1.
    pub usual: usize,
    /// The number of columns. A row with more cells has a separator in its text.
    pub width: usize,
    pub is_cut_short: bool,
    /// Its quotation marks made no sense as a spreadsheet's, and were taken as text.
    pub ignores_quotes: bool,
    /// The file has said that these columns, from 0, are no cards.
    pub metadata_columns: Vec<usize>,
    pub has_no_header: bool,
    /// Whether its cells are HTML, if the file has said.
    pub is_html: Option<bool>,
}

impl Table {
    /// `has_prose` says that the separator can also be part of a card's text, whatever follows it.
    pub fn new(separator: Separator, all: impl Iterator<Item = Row>, has_prose: bool) -> Self {
        let (mut rows, mut headings) = (Vec::<Row>::new(), Vec::new());
        for row in all.filter(|row| !row.cells.is_empty()) {
            if line::is_rule(&row.source) {
                let above = rows.last_mut().filter(|above| above.number + 1 == row.number);
                above.into_iter().for_each(|above| above.is_ruled = row.source.contains('|'));
            } else if let Some(heading) = line::heading(&row.source).filter(|_| row.is_intact) {
                headings.push(Row { cells: vec![heading.into()], ..row.clone() });
            } else {
                rows.push(row);
            }
            if rows.len() + headings.len() > MAX_ROWS {
                return Self { separator, rows, is_cut_short: true, ..Self::default() }.measured(has_prose);
            }
        }
        Self { separator, rows, headings, ..Self::default() }.measured(has_prose)
    }

    /// The rows of a workbook, whose cells are just what they seem.
    pub fn of_sheet(rows: Vec<Row>) -> Self {
        Self { separator: Separator::Other, rows, width: MAX_COLUMNS, ..Self::default() }
    }

    fn measured(self, has_prose: bool) -> Self {
        let split = || self.rows.iter().filter(|row| row.fields > 1);
        let mut counts = BTreeMap::<usize, usize>::new();
        split().for_each(|row| *counts.entry(row.fields).or_default() += 1);
        let (usual, count) = counts.into_iter().rev().max_by_key(|&(_, count)| count).unwrap_or((1, 0));
        let wide = || split().filter(|row| row.fields > 2);
        // Columns are in every row, whereas the commas of a meaning come and go.
        let is_prose = 10 * count < 9 * split().count()
            && (has_prose || 2 * wide().filter(|row| row.is_prose).count() > wide().count());
        let width = match self.separator {
            // No text has a tab in it.
            Separator::Tab => MAX_COLUMNS,
            _ if is_prose => 2,
            _ => usual,
        };
        Self { usual, width, ..self }
    }

    /// How many rows at the top are not split.
    pub fn titles(&self) -> usize {
        self.rows.iter().take(MAX_ROWS_ABOVE).take_while(|row| row.fields < self.usual.min(2)).count()
    }

    /// The share of the other rows that have the usual number of fields, in thousandths.
    pub fn evenness(&self) -> usize {
        let rows = &self.rows[self.titles()..];
        1000 * rows.iter().filter(|row| row.is_intact && row.fields == self.usual).count() / rows.len().max(1)
    }
}
