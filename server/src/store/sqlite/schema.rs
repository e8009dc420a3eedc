//! The format's version, and the migrations that lead up to it.

use futures_util::FutureExt;
use rusqlite::{Connection, Error, Result, TransactionBehavior};
use tracing::info;

use super::statements::{in_dialect, overwriting};
use crate::store::{
    export::convert_people,
    migrations::{CONVERT, FORMAT, OLD_TABLES},
};

/// Each one raises the version by one. A migration that was released is never edited.
const MIGRATIONS: [&[&str]; FORMAT as usize] = [
    &[include_str!("migrations/1_create.sql")],
    &[include_str!("migrations/2_decks.sql")],
    &[include_str!("migrations/3_challenges.sql")],
    &[
        OLD_TABLES,
        include_str!("migrations/4_tables.sql"),
        include_str!("migrations/4_people.sql"),
        include_str!("migrations/4_practice.sql"),
        CONVERT,
    ],
];

/// This is "Flip" in ASCII, and tells our files from those of other programs.
pub const APPLICATION_ID: i32 = 0x466C_6970;

/// Brings a database of format `version` up to date, wholly or not at all.
pub fn migrate(db: &mut Connection, version: u64) -> Result<()> {
    if version == FORMAT {
        return Ok(());
    }
    if version > 0 {
        info!("migrating the database from format {version} to {FORMAT}");
    }
    let migration = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let script = in_dialect(&MIGRATIONS[version as usize..].concat().concat());
    overwriting(&migration, || migration.execute_batch(&script))??;
    let converted = convert_people(&migration).now_or_never().expect("SQLite never waits");
    converted.map_err(|cause| cause.downcast().map_or_else(Error::ToSqlConversionFailure, |cause| *cause))?;
    stamp(&migration)?;
    migration.commit()?;
    // The log is now as large as all that was erased, and a server never shortens it.
    db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()))
}

pub fn version(db: &Connection) -> Result<u64> {
    db.pragma_query_value(None, "user_version", |row| row.get(0))
}

/// Writes the file's header.
pub fn stamp(db: &Connection) -> Result<()> {
    db.pragma_update(None, "application_id", APPLICATION_ID)?;
    db.pragma_update(None, "user_version", FORMAT)
}
