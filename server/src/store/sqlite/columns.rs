//! How values go into columns and come out again.

use std::time::SystemTime;

use rusqlite::{Row, ToSql, types::ToSqlOutput};
use serde::{Serialize, de::DeserializeOwned};

use crate::store::{StoreError, calendar::millis, statements::from_json};

/// Matches the rooms that have expired, given a calendar's cutoffs as `?1` and `?2`.
pub const EXPIRED: &str = "(started = 0 AND visited_at < ?1 OR started = 1 AND visited_at < ?2)";

/// Milliseconds since 1970.
pub fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, millis)
}

/// A value that is stored as JSON text.
pub struct Json<T>(pub T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        let text = serde_json::to_string(&self.0);
        text.map(ToSqlOutput::from).map_err(|cause| rusqlite::Error::ToSqlConversionFailure(cause.into()))
    }
}

pub fn parsed<T: DeserializeOwned>(row: &Row, column: usize) -> Result<T, StoreError> {
    from_json(row.get_ref(column)?.as_str().map_err(rusqlite::Error::from)?)
}
