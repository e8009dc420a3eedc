//! The file of an export: JSON lines, with a header, and each table's rows between its name and its end.

use std::{
    fs::File,
    io::{BufRead, BufReader, BufWriter, Read, Write},
    path::Path,
};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use serde_json::{Value, json};

use super::{
    Fallible,
    tables::{Cell, Kind, Table},
};
use crate::store::FORMAT;

/// Far above any row. It bounds the memory that a wrong file can take.
const MOST_BYTES_A_LINE: u64 = 16 << 20;

pub struct FileWriter {
    out: BufWriter<File>,
    rows: u64,
}

impl FileWriter {
    pub fn new(file: File) -> Self {
        Self { out: BufWriter::new(file), rows: 0 }
    }

    /// An export has the format of its database, which it does not migrate.
    pub fn begin(&mut self, format: u64) -> Fallible<()> {
        self.line(&json!({"flipshift_export": format}))
    }

    pub fn begin_table(&mut self, table: &Table) -> Fallible<()> {
        self.line(&heading(table))
    }

    pub fn row(&mut self, cells: Vec<Cell>) -> Fallible<()> {
        let value = |cell| match cell {
            Cell::Bytes(bytes) => json!(hex::encode(bytes)),
            Cell::Number(number) => json!(number),
            Cell::Text(text) => json!(text),
        };
        self.rows += 1;
        self.line(&cells.into_iter().map(value).collect())
    }

    pub fn end_table(&mut self) -> Fallible<()> {
        self.line(&ending(self.rows))
    }

    /// Gives the number of rows.
    pub fn close(mut self) -> Fallible<u64> {
        self.out.flush()?;
        Ok(self.rows)
    }

    fn line(&mut self, value: &Value) -> Fallible<()> {
        Ok(writeln!(self.out, "{value}")?)
    }
}

pub struct FileReader {
    text: BufReader<DecodeReaderBytes<File, Vec<u8>>>,
    line: u64,
    pub format: u64,
    pub rows: u64,
}

impl FileReader {
    pub fn open(path: &Path) -> Fallible<Self> {
        let text =
            DecodeReaderBytesBuilder::new().strip_bom(true).utf8_passthru(true).build(File::open(path)?);
        let mut reader = Self { text: BufReader::new(text), line: 0, format: FORMAT, rows: 0 };
        // What cannot be read at all, such as a folder, is reported as that.
        reader.text.fill_buf()?;
        match reader.next().ok().and_then(|header| header["flipshift_export"].as_u64()) {
            Some(format @ 1..=FORMAT) => Ok(Self { format, ..reader }),
            Some(_) => Err("a newer Flipshift wrote it; upgrade".into()),
            None => Err("it is not a file from `flipshift-server export`".into()),
        }
    }

    pub fn begin_table(&mut self, table: &Table) -> Fallible<()> {
        if self.next()? != heading(table) {
            return Err(format!("line {} should begin the table of {}", self.line, table.name).into());
        }
        Ok(())
    }

    /// `None` at the end of the table.
    pub fn row(&mut self, table: &Table) -> Fallible<Option<Vec<Cell>>> {
        let values = match self.next()? {
            Value::Array(values) if values.len() == table.kinds.len() => values,
            end if end == ending(self.rows) => return Ok(None),
            Value::Object(_) => {
                return Err(format!("rows were added or removed before line {}", self.line).into());
            }
            _ => return Err(self.no_row_of(table).into()),
        };
        self.rows += 1;
        let cells: Option<_> =
            table.kinds.iter().zip(values).map(|(&kind, value)| cell(kind, value)).collect();
        Ok(Some(cells.ok_or_else(|| self.no_row_of(table))?))
    }

    /// After the last table.
    pub fn end(&mut self) -> Fallible<()> {
        match self.next_line()? {
            Some(_) => Err(format!("line {} comes after the end of the export", self.line).into()),
            None => Ok(()),
        }
    }

    fn no_row_of(&self, table: &Table) -> String {
        format!("line {} is not a row of {}", self.line, table.name)
    }

    fn next(&mut self) -> Fallible<Value> {
        let line = self.next_line()?.ok_or("it is cut short")?;
        Ok(serde_json::from_str(&line).map_err(|_| format!("line {} is damaged or cut short", self.line))?)
    }

    /// Skips blank lines, which editors and shells add.
    fn next_line(&mut self) -> Fallible<Option<String>> {
        let mut line = Vec::new();
        while line.trim_ascii().is_empty() {
            line.clear();
            self.line += 1;
            match (&mut self.text).take(MOST_BYTES_A_LINE).read_until(b'\n', &mut line)? as u64 {
                0 => return Ok(None),
                MOST_BYTES_A_LINE => return Err(format!("line {} is too long for a row", self.line).into()),
                _ => {}
            }
        }
        let not_text = |_| format!("line {} is not Unicode text; save the file as UTF-8", self.line);
        Ok(Some(String::from_utf8(line).map_err(not_text)?))
    }
}

fn heading(table: &Table) -> Value {
    json!({"table": table.name, "columns": table.columns})
}

fn ending(rows: u64) -> Value {
    json!({"rows_so_far": rows})
}

fn cell(kind: Kind, value: Value) -> Option<Cell> {
    Some(match kind {
        Kind::Bytes => Cell::Bytes(hex::decode(value.as_str()?).ok()?),
        Kind::Number => Cell::Number(serde_json::from_value(value).ok()?),
        Kind::Text => Cell::Text(serde_json::from_value(value).ok()?),
    })
}
