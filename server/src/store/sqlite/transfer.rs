//! SQLite's side of an export and an import.

use std::path::Path;

use rusqlite::{Row, params_from_iter};

use super::{
    open::{inspect_existing, open},
    schema,
    statements::{in_dialect, overwriting},
};
use crate::store::{
    FORMAT,
    dump::{CONVERT, Cell, Fallible, FileReader, FileWriter, Kind, NOT_EMPTY, OLD_DECKS, Table},
};

pub fn export(folder: &Path, out: &mut FileWriter) -> Fallible<()> {
    let mut db = inspect_existing(folder)?;
    let db = db.transaction()?;
    let format = schema::version(&db)?;
    out.begin(format)?;
    for table in Table::of_format(format) {
        let with_journal = "(SELECT * FROM actions UNION SELECT * FROM journal)";
        let source = if table.name == "actions" { with_journal } else { table.name };
        let cells =
            |row: &Row| (0..).zip(table.kinds).map(|(column, &kind)| cell(row, column, kind)).collect();
        out.begin_table(table)?;
        for row in db.prepare(&table.select_from(source))?.query_map([], cells)? {
            out.row(row?)?;
        }
        out.end_table()?;
    }
    Ok(())
}

pub fn import(folder: &Path, file: &mut FileReader) -> Fallible<()> {
    let (_claim, mut db) = open(folder)?;
    let db = db.transaction()?;
    for table in Table::of_format(FORMAT) {
        if db.prepare(&format!("SELECT 1 FROM {}", table.name))?.exists([])? {
            return Err(NOT_EMPTY.into());
        }
    }
    if file.format < FORMAT {
        db.execute_batch(OLD_DECKS)?;
    }
    for table in Table::of_format(file.format) {
        let places = vec!["?"; table.kinds.len()].join(", ");
        let mut insert = db.prepare(&format!("INSERT INTO {} VALUES ({places})", table.destination()))?;
        file.begin_table(table)?;
        while let Some(cells) = file.row(table)? {
            insert.execute(params_from_iter(cells))?;
        }
    }
    file.end()?;
    if file.format < FORMAT {
        overwriting(&db, || db.execute_batch(&in_dialect(CONVERT)))?;
    }
    Ok(db.commit()?)
}

fn cell(row: &Row, column: usize, kind: Kind) -> rusqlite::Result<Cell> {
    match kind {
        Kind::Bytes => row.get(column).map(Cell::Bytes),
        Kind::Number => row.get(column).map(Cell::Number),
        Kind::Text => row.get(column).map(Cell::Text),
    }
}
