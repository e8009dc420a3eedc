//! Runs the shared SQL on a connection to SQLite.

use flipshift_host::store::{Result, StoreError};
use rusqlite::{
    Connection, ToSql, params_from_iter,
    types::{ToSqlOutput, Value},
};

use crate::store::{
    database::{IfNoRow, Statement},
    values::{Row, SqlValue},
};

/// How SQLite spells what PostgreSQL spells otherwise. It has one writer at a time, and so needs no locks on rows.
const DIALECT: [(&str, &str); 18] = [
    ("$", "?"),
    ("greatest(", "max("),
    ("least(", "min("),
    ("now_ms()", "CAST(unixepoch('subsec') * 1000 AS INTEGER)"),
    ("strpos(", "instr("),
    ("encode(", "hex("),
    ("decode(", "unhex("),
    (", 'hex')", ")"),
    ("= ANY (ARRAY(", "IN ("),
    ("json_array_elements_text(CAST(", "json_each("),
    (" AS json))))", "))"),
    ("json_array_elements(CAST(", "json_each("),
    (" AS json)) AS", ") AS"),
    (" FOR NO KEY UPDATE", ""),
    (" FOR KEY SHARE", ""),
    (" FOR SHARE", ""),
    (" FOR UPDATE", ""),
    (" SKIP LOCKED", ""),
];

pub fn in_dialect(sql: &str) -> String {
    let needed = DIALECT.iter().filter(|(theirs, _)| sql.contains(theirs));
    needed.fold(sql.to_owned(), |sql, (theirs, ours)| sql.replace(theirs, ours))
}

pub fn failed(cause: rusqlite::Error) -> StoreError {
    StoreError::Failed(cause.to_string())
}

pub fn run(db: &Connection, statement: &Statement) -> rusqlite::Result<Vec<Row>> {
    db.prepare_cached(&in_dialect(&statement.sql))?
        .query_map(params_from_iter(&statement.values), read_row)?
        .collect()
}

/// Runs statements inside the caller's transaction. Gives the rows of the last, or `None` if one stopped the rest.
pub fn run_all(db: &Connection, statements: &[Statement]) -> Result<Option<Vec<Row>>> {
    let mut rows = Vec::new();
    for statement in statements {
        let changes_before = db.total_changes();
        rows = run(db, statement).map_err(failed)?;
        if rows.is_empty() && db.total_changes() == changes_before {
            match statement.if_no_row {
                IfNoRow::Continue => {}
                IfNoRow::Stop => return Ok(None),
                IfNoRow::Conflict => return Err(StoreError::Conflict),
                IfNoRow::DeckChanged => return Err(StoreError::DeckChanged),
            }
        }
    }
    Ok(Some(rows))
}

/// Has SQLite overwrite whatever `change` deletes, since that may be people's own photos.
pub fn overwriting<T>(db: &Connection, change: impl FnOnce() -> T) -> rusqlite::Result<T> {
    db.pragma_update(None, "secure_delete", true)?;
    let changed = change();
    db.pragma_update(None, "secure_delete", false).map(|()| changed)
}

pub fn read_row(row: &rusqlite::Row) -> rusqlite::Result<Row> {
    let value = |column| {
        Ok(match row.get(column)? {
            Value::Integer(number) => number.into(),
            Value::Text(text) => text.into(),
            Value::Blob(bytes) => SqlValue::Bytes(bytes),
            Value::Null | Value::Real(_) => SqlValue::Number(None),
        })
    };
    (0..row.as_ref().column_count()).map(value).collect::<rusqlite::Result<_>>().map(Row)
}

impl ToSql for SqlValue {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        match self {
            Self::Bytes(bytes) => bytes.to_sql(),
            Self::Number(number) => number.to_sql(),
            Self::Text(text) => text.to_sql(),
        }
    }
}
