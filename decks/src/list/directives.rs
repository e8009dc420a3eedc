//! The lines with which Anki and Excel say how to read the rest.

use super::table::{Row, Table};

#[derive(Default)]
pub struct Directives {
    pub separator: Option<&'static str>,
    /// How many lines they take, with the comments among them.
    lines: usize,
    comments: Vec<Row>,
    /// Anki's columns of tags, ids, note types and decks, from 0.
    metadata_columns: Vec<usize>,
    is_anki: bool,
    is_html: Option<bool>,
}

/// Anki writes a dozen such lines at most.
const MAX_LINES: usize = 100;

impl Directives {
    /// Reads the directives at the top, and gives the text after them.
    pub fn take(text: &str) -> (Self, &str) {
        let (mut all, mut end, mut rest) = (Self::default(), 0, text);
        for (number, line) in (1..=MAX_LINES).zip(text.split_inclusive('\n')) {
            end += line.len();
            if all.parse_line(line.trim_end_matches('\n'), number).is_some() {
                (rest, all.lines) = (&text[end..], number);
            } else if line.starts_with('#') {
                all.comments.push(Row::of_cells(number, [line.trim_start_matches('#')]));
            } else if !line.trim().is_empty() {
                break;
            }
        }
        all.comments.retain(|row| row.number < all.lines && !row.cells.is_empty());
        (all, rest)
    }

    fn parse_line(&mut self, line: &str, number: usize) -> Option<()> {
        if let Some(mark) = line.trim_matches('"').strip_prefix("sep=").filter(|_| number == 1) {
            self.separator = Some(named(mark.get(..1)?)?);
            return Some(());
        }
        let (key, value) = line.strip_prefix('#')?.split_once(':')?;
        // A spreadsheet that has had the file open pads these lines like any row.
        let plain = value.trim_end_matches(['\t', ',', ';', ' ']).trim().to_lowercase();
        match &*key.to_lowercase() {
            "separator" => self.separator = named(&plain).or(named(value)),
            "html" => self.is_html = Some(plain == "true"),
            "tags column" | "guid column" | "notetype column" | "deck column" => {
                self.metadata_columns.extend(plain.parse().ok().and_then(|it: usize| it.checked_sub(1)));
            }
            "columns" | "tags" | "notetype" | "deck" | "if matches" => {}
            _ => return None,
        }
        self.is_anki = true;
        Some(())
    }

    /// Applies the directives to the table that was made from the text after them.
    pub fn apply(&self, mut table: Table) -> Table {
        table.rows.iter_mut().chain(&mut table.headings).for_each(|row| row.number += self.lines);
        table.headings.splice(..0, self.comments.iter().cloned());
        let metadata_columns = self.metadata_columns.clone();
        Table { metadata_columns, has_no_header: self.is_anki, is_html: self.is_html, ..table }
    }
}

fn named(word: &str) -> Option<&'static str> {
    Some(match word {
        "tab" | "\t" => "\t",
        "semicolon" | ";" => ";",
        "comma" | "," => ",",
        "pipe" | "|" => "|",
        "colon" | ":" => ":",
        "space" => " ",
        _ => return None,
    })
}
