//! Runs the SQL that both stores share.

use flipshift_engine::record::Report;
use rusqlite::{
    CachedStatement, Connection, Result, ToSql, params_from_iter,
    types::{ToSqlOutput, Value},
};

use crate::store::{
    dump::Cell,
    statements::{Row, json},
};

/// What SQLite spells otherwise.
const DIALECT: [(&str, &str); 4] = [
    ("$", "?"),
    ("greatest(", "max("),
    ("least(", "min("),
    ("now_ms()", "CAST(unixepoch('subsec') * 1000 AS INTEGER)"),
];

fn prepare<'a>(db: &'a Connection, sql: &str) -> Result<CachedStatement<'a>> {
    db.prepare_cached(&DIALECT.iter().fold(sql.to_owned(), |sql, (theirs, ours)| sql.replace(theirs, ours)))
}

pub fn query(db: &Connection, sql: &str, values: &[Cell]) -> Result<Vec<Row>> {
    let mut query = prepare(db, sql)?;
    let columns = query.column_count();
    let cells = |row: &rusqlite::Row| {
        (0..columns).map(|column| row.get(column).map(cell)).collect::<Result<_>>().map(Row)
    };
    query.query_map(params_from_iter(values), cells)?.collect()
}

pub fn execute(db: &Connection, sql: &str, values: &[Cell]) -> Result<()> {
    prepare(db, sql)?.execute(params_from_iter(values)).map(drop)
}

/// PostgreSQL has this in `write_room`.
pub fn report(db: &Connection, Report { challenge, player, progress }: &Report) -> Result<()> {
    let report = "UPDATE entries SET stage = $3, progress = $4, changes = changes + 1,
            began = CASE WHEN began IS NULL AND $3 > 0 THEN coalesce((SELECT up_ms FROM uptime), 0) ELSE began END
        WHERE challenge = $1 AND player = $2
        AND EXISTS (SELECT 1 FROM challenges WHERE code = $1 AND closed_at IS NULL AND closes_at > now_ms())";
    let values: [Cell; 4] =
        [(*challenge).into(), (*player).into(), (progress.stage as i64).into(), json(progress).into()];
    execute(db, report, &values)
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
