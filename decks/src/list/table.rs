//! A list split into rows and cells in one way, which may not be the right one.

use std::collections::BTreeMap;

use csv::{ReaderBuilder, StringRecord};
use flipshift_protocol::{Reason, Separator};

use crate::Note;

/// Not counting empty ones. Five times what a deck holds.
const MOST_ROWS: usize = 5000;
/// Cells beyond these are not looked at.
const MOST_COLUMNS: usize = 64;

pub struct Row {
    /// As a spreadsheet counts: from 1, with the empty rows, and one for a row with line breaks in it.
    pub number: usize,
    /// Without the empty ones at its end.
    pub cells: Vec<String>,
    /// All that follows its first separator, if it has more than two cells.
    pub rest: Option<String>,
    /// With the empty ones.
    pub fields: usize,
    /// Its quotation marks are as a spreadsheet writes them.
    pub is_intact: bool,
}

impl Row {
    /// `rest` finishes a sentence that begins with the row.
    pub fn note(&self, reason: Reason, rest: &str) -> Note {
        Note::new(reason.with("number", self.number), format!("Row {} {rest}", self.number))
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }
}

pub struct Table {
    pub separator: Separator,
    /// Those that are not empty.
    pub rows: Vec<Row>,
    /// The usual number of fields in the rows that have several, or else 1.
    pub width: usize,
    pub is_cut_short: bool,
}

impl Table {
    pub fn split(text: &str, separator: Separator, has_quotes: bool) -> Self {
        let rows: Box<dyn Iterator<Item = Row>> = match separator {
            Separator::Tab => Box::new(delimited(text, '\t', has_quotes)),
            Separator::Semicolon => Box::new(delimited(text, ';', has_quotes)),
            Separator::Comma => Box::new(delimited(text, ',', has_quotes)),
            Separator::Bar => Box::new(delimited(text, '|', has_quotes)),
            Separator::Equals => Box::new(typed(text, &[" = ", "="])),
            Separator::Dash => Box::new(typed(text, &[" – ", " — ", " -> ", " → ", " - "])),
            Separator::Colon => Box::new(typed(text, &[": ", "："])),
            _ => Box::new(delimited(text, '\0', has_quotes)),
        };
        let rows: Vec<Row> = rows.filter(|row| !row.cells.is_empty()).take(MOST_ROWS + 1).collect();
        let mut counts = BTreeMap::<usize, usize>::new();
        rows.iter().filter(|row| row.fields > 1).for_each(|row| *counts.entry(row.fields).or_default() += 1);
        let width = counts.into_iter().rev().max_by_key(|&(_, count)| count).map_or(1, |(fields, _)| fields);
        Self { separator, is_cut_short: rows.len() > MOST_ROWS, rows, width }
    }

    /// A row with more has a separator in its text. No text has a tab in it.
    pub fn most_cells(&self) -> usize {
        if self.separator == Separator::Tab { MOST_COLUMNS } else { self.width }
    }

    /// Numbered as if this many rows stood above it.
    pub fn below(mut self, rows: usize) -> Self {
        self.rows.iter_mut().for_each(|row| row.number += rows);
        self
    }

    pub fn cleaned(mut self, clean: impl Fn(&str) -> String) -> Self {
        for cell in self.rows.iter_mut().flat_map(|row| row.cells.iter_mut().chain(&mut row.rest)) {
            *cell = clean(cell);
        }
        self
    }
}

fn row<'a>(number: usize, fields: impl Iterator<Item = &'a str>) -> Row {
    // A quotation mark after a comma and a space is how people type a quoted cell.
    let unquoted = |field: &'a str| field.trim_end().strip_prefix(" \"")?.strip_suffix('"');
    let mut cells: Vec<_> =
        fields.take(MOST_COLUMNS).map(|it| unquoted(it).unwrap_or(it).trim().to_owned()).collect();
    let fields = cells.len();
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    Row { number, cells, rest: None, fields, is_intact: true }
}

fn delimited(text: &str, mark: char, has_quotes: bool) -> impl Iterator<Item = Row> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(mark as u8).quoting(has_quotes);
    let (mut reader, mut record, mut number) = (builder.from_reader(text.as_bytes()), StringRecord::new(), 0);
    std::iter::from_fn(move || {
        let start = reader.position().byte() as usize;
        reader.read_record(&mut record).ok()?.then_some(())?;
        let source = text.get(start..reader.position().byte() as usize)?;
        // The reader skips empty lines, which count as rows.
        let own = source.trim_start_matches('\n');
        number += source.len() - own.len() + 1;
        let row = row(number, record.iter());
        let rest =
            (row.cells.len() > 2).then(|| record.iter().skip(1).collect::<Vec<_>>().join(&mark.to_string()));
        Some(Row { rest, is_intact: !has_quotes || spells(own, &record, mark), ..row })
    })
}

/// Whether `source` is these fields, each as it is or in quotes. The reader forgives anything else, and
/// would drop a word's own quotation marks, or take the next rows into it.
fn spells(mut source: &str, record: &StringRecord, mark: char) -> bool {
    record.iter().all(|field| {
        let rest = match source.starts_with('"') {
            true => source.strip_prefix(&format!("\"{}\"", field.replace('"', "\"\""))),
            false => source.strip_prefix(field),
        };
        let rest = rest.map(|rest| rest.strip_prefix([mark, '\n']).unwrap_or(rest));
        rest.map(|rest| source = rest).is_some()
    })
}

/// Each line is split once, at the first of `marks` that has words before it.
fn typed<'a>(text: &'a str, marks: &'a [&str]) -> impl Iterator<Item = Row> {
    (1..).zip(text.lines()).map(move |(number, line)| {
        let halves =
            marks.iter().find_map(|mark| line.split_once(mark).filter(|(a, _)| !a.trim().is_empty()));
        match halves {
            Some((a, b)) => row(number, [a, b.trim_start()].into_iter()),
            None => row(number, [line].into_iter()),
        }
    })
}
