//! Prepares an `.ods` for calamine: each cell becomes the text that it shows, and repeats are bounded.
//!
//! A few bytes can repeat a cell a hundred million times, and calamine makes them all when it opens the file.

use std::collections::HashMap;

use flipshift_protocol::Problem;
use quick_xml::events::{BytesStart, Event};

use super::{
    copy::{self, Filter, Output, Zip, attribute},
    number,
};
use crate::{
    archive::{Archive, damaged},
    list::table::MAX_COLUMNS,
    markup::Script,
};

/// What calamine takes for a cell: its value and its formula, while it reads them and in their ranges.
const CELL_BYTES: usize = 160;
/// What calamine takes for a sheet, a style or a name.
const RECORD_BYTES: usize = 512;

pub fn copy(archive: Archive) -> Result<Zip, Problem> {
    let names = ["mimetype", "META-INF/manifest.xml", "content.xml"].map(String::from);
    copy::of(archive, &names, &mut OdsFilter::default())
}

#[derive(Default)]
struct OdsFilter {
    /// The styles that raise or lower text, by name.
    scripts: HashMap<String, Script>,
    style: String,
    /// The script of the span that is open.
    script: Option<Script>,
    is_furigana: bool,
    /// The rows of this sheet so far.
    rows: usize,
    /// The rows and the columns of this sheet up to its last value.
    filled: [usize; 2],
    row: Option<OpenRow>,
    cell: Option<OpenCell>,
}

struct OpenRow {
    repeats: usize,
    columns: usize,
}

struct OpenCell {
    repeats: usize,
    /// Where it begins in the copy.
    start: usize,
    has_value: bool,
    /// Its value, until it turns out to show a text.
    unshown: Option<String>,
    is_number: bool,
}

fn repeats(tag: &BytesStart, name: &str) -> usize {
    attribute(tag, name).and_then(|count| count.parse::<u32>().ok()).map_or(1, |count| count.max(1) as usize)
}

impl Filter for OdsFilter {
    fn write(&mut self, event: &Event, source: &str, out: &mut Output) -> Result<(), Problem> {
        let is_in_row = self.row.is_some();
        match event {
            Event::Start(tag) => match tag.name().into_inner() {
                "manifest:encryption-data" => return Err(Problem::FileDocument),
                "table:table" | "table:table-row" if is_in_row => return Err(damaged("nested rows")),
                "table:table-row" => {
                    let repeats = repeats(tag, "table:number-rows-repeated");
                    self.row = Some(OpenRow { repeats, columns: 0 });
                    out.xml += &format!(r#"<table:table-row table:number-rows-repeated="{repeats}">"#);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    out.xml += &self.open_cell(tag, out.xml.len())?
                }
                "text:s" => out.xml.push(' '),
                name => {
                    self.note_style(name, tag);
                    out.spend(usize::from(!is_in_row), RECORD_BYTES)?;
                    out.xml += source;
                }
            },
            Event::End(tag) => match tag.name().into_inner() {
                "table:table-row" => {
                    let row = self.row.take().ok_or_else(|| damaged("nested rows"))?;
                    self.rows += row.repeats;
                    out.spend(row.columns + 1, CELL_BYTES)?;
                    out.xml += "</table:table-row>";
                }
                "table:table-cell" | "table:covered-table-cell" => self.close_cell(out)?,
                "text:s" => {}
                name => {
                    match name {
                        "table:table" => (self.rows, self.filled) = (0, [0; 2]),
                        "text:span" => self.script = None,
                        "text:ruby-text" => self.is_furigana = false,
                        _ => {}
                    }
                    out.xml += source;
                }
            },
            Event::Text(_) if self.is_furigana => {}
            Event::Text(_) => out.xml += &self.text(source),
            _ => out.xml += source,
        }
        Ok(())
    }
}

impl OdsFilter {
    fn note_style(&mut self, name: &str, tag: &BytesStart) {
        match name {
            "style:style" => self.style = attribute(tag, "style:name").unwrap_or_default(),
            "style:text-properties" => {
                let position = attribute(tag, "style:text-position").filter(|it| !it.starts_with('0'));
                let is_lowered = |position: &str| position.starts_with("sub") || position.starts_with('-');
                let script = position.map(|it| if is_lowered(&it) { Script::Sub } else { Script::Super });
                self.scripts.extend(script.map(|script| (std::mem::take(&mut self.style), script)));
            }
            "text:span" => {
                self.script = attribute(tag, "text:style-name").and_then(|it| self.scripts.get(&it).copied())
            }
            "text:ruby-text" => self.is_furigana = true,
            _ => {}
        }
    }

    fn open_cell(&mut self, tag: &BytesStart, start: usize) -> Result<String, Problem> {
        let row = self.row.as_mut().filter(|_| self.cell.is_none()).ok_or_else(|| damaged("nested cells"))?;
        let repeats = repeats(tag, "table:number-columns-repeated").min(MAX_COLUMNS - row.columns);
        row.columns += repeats;
        let is_error = attribute(tag, "calcext:value-type").is_some_and(|kind| kind == "error");
        let value = match (attribute(tag, "office:value-type"), attribute(tag, "office:date-value")) {
            (None, _) => String::new(),
            (Some(kind), _) if is_error || kind == "error" => String::new(),
            (_, Some(date)) => format!(r#" office:date-value="{date}""#),
            _ => r#" office:value-type="string""#.into(),
        };
        let number = attribute(tag, "office:value").and_then(|it| it.parse().ok()).map(number::plain);
        let is_number = number.is_some();
        let unshown = number.or(attribute(tag, "office:string-value"));
        self.cell = Some(OpenCell { repeats, start, has_value: !value.is_empty(), unshown, is_number });
        Ok(format!(r#"<table:table-cell table:number-columns-repeated="{repeats}"{value}>"#))
    }

    fn close_cell(&mut self, out: &mut Output) -> Result<(), Problem> {
        let (Some(cell), Some(row)) = (self.cell.take(), &self.row) else {
            return Err(damaged("nested cells"));
        };
        out.xml.extend([cell.unshown.as_deref().unwrap_or_default(), "</table:table-cell>"]);
        if cell.has_value {
            // A sheet becomes a rectangle that reaches its last value.
            let [rows, columns] = self.filled;
            self.filled = [self.rows + row.repeats, columns.max(row.columns)];
            out.spend(self.filled[0] * self.filled[1] - rows * columns, CELL_BYTES)?;
            out.spend(cell.repeats * row.repeats, 3 * (out.xml.len() - cell.start))?;
        }
        Ok(())
    }

    fn text(&mut self, source: &str) -> String {
        let is_blank = source.trim().is_empty();
        let Some(cell) = self.cell.as_mut().filter(|_| !is_blank) else { return source.into() };
        cell.unshown = None;
        // Some programs write all seventeen digits of a number as its text.
        let noisy = source.parse().ok().filter(|_| cell.is_number && source.len() > 16).map(number::plain);
        noisy.or(self.script.map(|script| script.spell(source))).unwrap_or(source.into())
    }
}
