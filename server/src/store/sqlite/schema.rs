//! The format's version, and the migrations that lead up to it.

use rusqlite::{Connection, Result, TransactionBehavior};

/// Each one raises the version by one. A migration that was released is never edited.
const MIGRATIONS: [&str; 3] =
    [include_str!("1_create.sql"), include_str!("2_decks.sql"), include_str!("3_challenges.sql")];
pub const WITH_DECKS: u64 = 2;

pub const VERSION: usize = MIGRATIONS.len();

/// "Flip" in ASCII. It tells our files from those of other programs.
pub const APPLICATION_ID: i32 = 0x466C_6970;

/// Brings a database of format `version` up to date, wholly or not at all.
pub fn migrate(db: &mut Connection, version: usize) -> Result<()> {
    if version == VERSION {
        return Ok(());
    }
    let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for migration in &MIGRATIONS[version..] {
        db.execute_batch(migration)?;
    }
    stamp(&db)?;
    db.commit()
}

pub fn version(db: &Connection) -> Result<u64> {
    db.pragma_query_value(None, "user_version", |row| row.get(0))
}

/// Writes the file's header.
pub fn stamp(db: &Connection) -> Result<()> {
    db.pragma_update(None, "application_id", APPLICATION_ID)?;
    db.pragma_update(None, "user_version", VERSION)
}
