//! Moving all that a database holds into a file, and from a file into an empty database of either kind.

mod file;
mod people;
mod tables;

pub use self::{
    file::{ExportReader, export_tables},
    people::convert_people,
    tables::{ColumnType, Table},
};
use super::{
    database::Statement,
    migrations::{CONVERT, FORMAT, OLD_TABLES},
    values::Row,
};

pub type Fallible<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// A transaction that streams whole tables, so that none has to fit in memory.
pub trait BulkTransaction {
    /// What to select every action from.
    const ALL_ACTIONS: &str;

    async fn for_each_row(&self, query: &str, each: impl FnMut(Row) -> Fallible<()>) -> Fallible<()>;

    async fn insert_rows(&self, table: &Table, rows: impl Iterator<Item = Fallible<Row>>) -> Fallible<()>;

    async fn select(&self, query: Statement) -> Fallible<Vec<Row>>;

    async fn change(&self, changes: Vec<Statement>) -> Fallible<()>;

    async fn run_script(&self, script: &str) -> Fallible<()>;
}

pub async fn import_tables(db: &impl BulkTransaction, file: &mut ExportReader) -> Fallible<()> {
    for Table { name, key, .. } in Table::of_format(FORMAT) {
        let refuse = |_| Err("the database already has players or games, and an import never merges".into());
        db.for_each_row(&format!("SELECT {key} FROM {name} LIMIT 1"), refuse).await?;
    }
    if file.format < FORMAT {
        db.run_script(OLD_TABLES).await?;
    }
    for table in Table::of_format(file.format) {
        file.begin_table(&table)?;
        db.insert_rows(&table, std::iter::from_fn(|| file.row(&table).transpose())).await?;
    }
    file.end()?;
    if file.format < FORMAT {
        db.run_script(CONVERT).await?;
        convert_people(db).await?;
    }
    Ok(())
}
