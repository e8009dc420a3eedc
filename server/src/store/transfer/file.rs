//! The file of an export: JSON lines, with a header, and each table's rows between its name and its end.

use std::{
    fs::File,
    io::{BufRead, BufReader, BufWriter, Lines, Write},
    path::Path,
};

use serde_json::{Value, json};

use super::{
    Fallible,
    tables::{Cell, Kind, Table},
};

const VERSION: u64 = 1;

pub struct FileWriter {
    out: BufWriter<File>,
    pub rows: u64,
}

impl FileWriter {
    pub fn new(file: File) -> Fallible<Self> {
        let mut writer = Self { out: BufWriter::new(file), rows: 0 };
        writer.line(&json!({"flipshift_export": VERSION}))?;
        Ok(writer)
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

    pub fn sync(self) -> Fallible<()> {
        Ok(self.out.into_inner()?.sync_all()?)
    }

    fn line(&mut self, value: &Value) -> Fallible<()> {
        Ok(writeln!(self.out, "{value}")?)
    }
}

pub struct FileReader {
    lines: Lines<BufReader<File>>,
    line: u64,
    pub rows: u64,
}

impl FileReader {
    pub fn open(path: &Path) -> Fallible<Self> {
        let mut reader = Self { lines: BufReader::new(File::open(path)?).lines(), line: 0, rows: 0 };
        match reader.next().ok().and_then(|header| header["flipshift_export"].as_u64()) {
            Some(VERSION) => Ok(reader),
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

    fn no_row_of(&self, table: &Table) -> String {
        format!("line {} is not a row of {}", self.line, table.name)
    }

    fn next(&mut self) -> Fallible<Value> {
        self.line += 1;
        let line = self.lines.next().ok_or("it is cut short")??;
        Ok(serde_json::from_str(&line).map_err(|_| format!("line {} is damaged or cut short", self.line))?)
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
