//! Gathers a sheet's cells into a table, as text.

use std::collections::BTreeMap;

use calamine::{Data, DataRef, Ods, Reader, Sheet, Xlsx};
use flipshift_protocol::Problem;

use super::{copy::Zip, number};
use crate::{
    archive::damaged,
    list::{
        MAX_MIB,
        table::{MAX_COLUMNS, MAX_ROWS, Row, Table},
    },
};

/// The limit for one sheet, and for all that are searched for a list.
/// A full deck in every column has 64,000.
pub const MAX_CELLS: usize = 100_000;

pub enum Book {
    Xlsx(Box<Xlsx<Zip>>),
    Ods(Box<Ods<Zip>>),
}

impl Book {
    pub fn sheets(&self) -> &[Sheet] {
        match self {
            Self::Xlsx(book) => book.sheets_metadata(),
            Self::Ods(book) => book.sheets_metadata(),
        }
    }

    /// Reads a sheet, and adds its number of cells to `seen`, also if it fails.
    pub fn table(&mut self, name: &str, seen: &mut usize) -> Result<Table, Problem> {
        let mut cells = Cells::default();
        let mut put = |row, column, text| {
            *seen += 1;
            cells.put(row, column, text)
        };
        match self {
            // It is read cell by cell, because a range has room for every cell between two far corners.
            Self::Xlsx(book) => {
                let mut reader = book.worksheet_cells_reader(name).map_err(damaged)?;
                while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
                    let (row, column) = cell.get_position();
                    if column as usize >= MAX_COLUMNS || *cell.get_value() == DataRef::Empty {
                        continue;
                    }
                    let format = reader.styles().get(style).and_then(|it| it.number_format.as_ref());
                    let format = format.map_or("", |it| &it.format_code);
                    put(row as usize, column as usize, text(&cell.get_value().clone().into(), format))?;
                }
            }
            Self::Ods(book) => {
                let range = book.worksheet_range(name).map_err(damaged)?;
                let (top, left) = range.start().unwrap_or_default();
                for (row, column, value) in range.used_cells() {
                    put(top as usize + row, left as usize + column, text(value, ""))?;
                }
            }
        }
        let rows =
            cells.rows.iter().map(|(index, row)| Row::of_cells(index + 1, row.iter().map(String::as_str)));
        Ok(Table::of_sheet(rows.filter(|row| !row.cells.is_empty()).collect()))
    }
}

/// A sheet's cells, within the limits of a list. One shared string can stand in any number of cells.
#[derive(Default)]
struct Cells {
    rows: BTreeMap<usize, Vec<String>>,
    count: usize,
    bytes: usize,
}

impl Cells {
    fn put(&mut self, row: usize, column: usize, text: String) -> Result<(), Problem> {
        (self.count, self.bytes) = (self.count + 1, self.bytes + text.len());
        if !text.trim().is_empty() {
            let cells = self.rows.entry(row).or_default();
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
        let is_full = self.count > MAX_CELLS || self.bytes > MAX_MIB << 20 || self.rows.len() > MAX_ROWS;
        if is_full { Err(Problem::TooManyRows) } else { Ok(()) }
    }
}

/// A formula that failed shows nothing, so its row gets a note.
fn text(value: &Data, format: &str) -> String {
    match value {
        Data::Float(value) => number::shown(*value, format),
        Data::DateTime(moment) => number::date(moment),
        Data::DateTimeIso(iso) => iso.trim_end_matches('Z').trim_end_matches("T00:00:00").replace('T', " "),
        Data::Bool(value) => value.to_string().to_uppercase(),
        Data::Error(_) => String::new(),
        other => other.to_string(),
    }
}
