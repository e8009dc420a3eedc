//! SQLite's side of an export and an import.

use std::{fs::File, path::Path};

use rusqlite::{Transaction, params_from_iter};

use super::{
    open::{inspect_existing, open},
    schema,
    statements::{in_dialect, overwriting, read_row, run},
};
use crate::store::{
    database::Statement,
    export::{BulkTransaction, ExportReader, Fallible, Table, export_tables, import_tables},
    values::Row,
};

pub async fn export(folder: &Path, out: &File) -> Fallible<u64> {
    let mut db = inspect_existing(folder)?;
    let db = db.transaction()?;
    export_tables(&db, schema::version(&db)?, out).await
}

pub async fn import(folder: &Path, file: &mut ExportReader) -> Fallible<()> {
    let (_lock, mut db) = open(folder)?;
    let db = db.transaction()?;
    import_tables(&db, file).await?;
    Ok(db.commit()?)
}

impl BulkTransaction for Transaction<'_> {
    /// The journal may still have rows of a game that an operator's command has erased.
    const ALL_ACTIONS: &'static str = "(SELECT * FROM actions UNION SELECT * FROM journal WHERE EXISTS (SELECT 1 FROM games WHERE id = game))";

    async fn for_each_row(&self, query: &str, mut each: impl FnMut(Row) -> Fallible<()>) -> Fallible<()> {
        self.prepare(query)?.query_map([], read_row)?.try_for_each(|row| each(row?))
    }

    async fn insert_rows(&self, table: &Table, rows: impl Iterator<Item = Fallible<Row>>) -> Fallible<()> {
        let places = vec!["?"; table.types.len()].join(", ");
        let mut insert = self.prepare(&format!("INSERT INTO {} VALUES ({places})", table.destination()))?;
        for row in rows {
            insert.execute(params_from_iter(row?.0))?;
        }
        Ok(())
    }

    async fn select(&self, query: Statement) -> Fallible<Vec<Row>> {
        Ok(run(self, &query)?)
    }

    async fn change(&self, changes: Vec<Statement>) -> Fallible<()> {
        Ok(changes.iter().try_for_each(|change| run(self, change).map(drop))?)
    }

    async fn run_script(&self, script: &str) -> Fallible<()> {
        Ok(overwriting(self, || self.execute_batch(&in_dialect(script)))??)
    }
}
