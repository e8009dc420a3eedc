//! The file of an export: JSON lines, with a header, and each table's rows between its name and its end.

use std::{
    fs::File,
    io::{BufRead, BufReader, BufWriter, Read, Write},
    path::Path,
};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use serde_json::{Value, json};

use super::{
    BulkTransaction, Fallible,
    tables::{ColumnType, Table},
};
use crate::store::{
    migrations::FORMAT,
    values::{Row, SqlValue, to_json},
};

/// This is far above any row, and bounds the memory that a wrong file can take.
const MAX_LINE_BYTES: u64 = 16 << 20;

/// Writes one moment of a database, in the `format` that it has, and gives the number of rows.
pub async fn export_tables<T: BulkTransaction>(db: &T, format: u64, file: &File) -> Fallible<u64> {
    let (mut out, mut rows) = (BufWriter::new(file), 0);
    writeln!(out, "{}", json!({"flipshift_export": format}))?;
    for table in Table::of_format(format) {
        let source = if table.name == "actions" { T::ALL_ACTIONS } else { table.name };
        let query = format!("SELECT {} FROM {source} ORDER BY {}", table.columns, table.key);
        writeln!(out, "{}", heading(&table))?;
        let write = |row: Row| {
            rows += 1;
            Ok(writeln!(out, "{}", to_json(&row.0))?)
        };
        db.for_each_row(&query, write).await?;
        writeln!(out, "{}", ending(rows))?;
    }
    out.flush()?;
    Ok(rows)
}

pub struct ExportReader {
    text: BufReader<DecodeReaderBytes<File, Vec<u8>>>,
    line: u64,
    pub format: u64,
    pub rows: u64,
}

impl ExportReader {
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

    /// Gives `None` at the end of the table.
    pub fn row(&mut self, table: &Table) -> Fallible<Option<Row>> {
        let values = match self.next()? {
            Value::Array(values) if values.len() == table.types.len() => values,
            end if end == ending(self.rows) => return Ok(None),
            Value::Object(_) => {
                return Err(format!("rows were added or removed before line {}", self.line).into());
            }
            _ => return Err(self.no_row_of(table).into()),
        };
        self.rows += 1;
        let row: Option<_> = table.types.iter().zip(values).map(|(&kind, json)| parse(kind, json)).collect();
        Ok(Some(Row(row.ok_or_else(|| self.no_row_of(table))?)))
    }

    /// Checks that nothing follows the last table.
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
            match (&mut self.text).take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? as u64 {
                0 => return Ok(None),
                MAX_LINE_BYTES => return Err(format!("line {} is too long for a row", self.line).into()),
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

fn parse(kind: ColumnType, value: Value) -> Option<SqlValue> {
    Some(match kind {
        ColumnType::Bytes => SqlValue::Bytes(hex::decode(value.as_str()?).ok()?),
        ColumnType::Number => SqlValue::Number(serde_json::from_value(value).ok()?),
        ColumnType::Text => SqlValue::Text(serde_json::from_value(value).ok()?),
    })
}
