//! Runs the SQL that both stores share.

use flipshift_engine::record::Report;
use rusqlite::{
    CachedStatement, Connection, Result, ToSql, params_from_iter,
    types::{ToSqlOutput, Value},
};

use crate::store::{
    challenges::REPORT,
    dump::Cell,
    statements::{Row, Transaction, json},
};

/// What SQLite spells otherwise.
const DIALECT: [(&str, &str); 8] = [
    ("$", "?"),
    ("greatest(", "max("),
    ("least(", "min("),
    ("now_ms()", "CAST(unixepoch('subsec') * 1000 AS INTEGER)"),
    ("strpos(", "instr("),
    ("encode(", "hex("),
    (", 'hex')", ")"),
    (" FOR KEY SHARE", ""),
];

pub fn in_dialect(sql: &str) -> String {
    DIALECT.iter().fold(sql.to_owned(), |sql, (theirs, ours)| sql.replace(theirs, ours))
}

fn prepare<'a>(db: &'a Connection, sql: &str) -> Result<CachedStatement<'a>> {
    db.prepare_cached(&in_dialect(sql))
}

pub fn query(db: &Connection, sql: &str, values: &[Cell]) -> Result<Vec<Row>> {
    let mut query = prepare(db, sql)?;
    let columns = query.column_count();
    let cells = |row: &rusqlite::Row| {
        (0..columns).map(|column| row.get(column).map(cell)).collect::<Result<_>>().map(Row)
    };
    query.query_map(params_from_iter(values), cells)?.collect()
}

/// Gives the number of rows that it changed.
pub fn execute(db: &Connection, sql: &str, values: &[Cell]) -> Result<usize> {
    prepare(db, sql)?.execute(params_from_iter(values))
}

/// Inside the caller's transaction. Says whether the condition held.
pub fn transact(db: &Connection, Transaction { condition, changes, .. }: &Transaction) -> Result<bool> {
    if let Some((sql, values)) = condition
        && query(db, sql, values)?.is_empty()
    {
        return Ok(false);
    }
    overwriting(db, || changes.iter().try_for_each(|(sql, values)| execute(db, sql, values).map(drop)))?;
    Ok(true)
}

/// Whatever `change` deletes is overwritten, since it may be people's own photos.
pub fn overwriting(db: &Connection, change: impl FnOnce() -> Result<()>) -> Result<()> {
    db.pragma_update(None, "secure_delete", true)?;
    let changed = change();
    db.pragma_update(None, "secure_delete", false).and(changed)
}

/// Says no if the challenge has closed. PostgreSQL has this in `save_report`.
pub fn report(db: &Connection, Report { challenge, player, progress }: &Report) -> Result<bool> {
    let values: [Cell; 4] =
        [(*challenge).into(), (*player).into(), (progress.stage as i64).into(), json(progress).into()];
    let [uptime, entry] = REPORT;
    execute(db, uptime, &values)?;
    Ok(execute(db, entry, &values)? > 0)
}

fn cell(value: Value) -> Cell {
    match value {
        Value::Integer(number) => number.into(),
        Value::Text(text) => text.into(),
        Value::Blob(bytes) => Cell::Bytes(bytes),
        Value::Null | Value::Real(_) => Cell::Number(None),
    }
}

impl ToSql for Cell {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        match self {
            Self::Bytes(bytes) => bytes.to_sql(),
            Self::Number(number) => number.to_sql(),
            Self::Text(text) => text.to_sql(),
        }
    }
}
