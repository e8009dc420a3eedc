//! The format's version, and the migrations that lead up to it.

use tokio_postgres::{Client, Transaction, types::Type};

use crate::store::StoreError;

struct Migration {
    sql: &'static str,
    /// The oldest format whose servers still work after it. A release's migrations only add, so
    /// that the release before it runs on through a rolling upgrade.
    oldest_reader: i32,
}

/// Each one raises the version by one. A migration that was released is never edited.
const MIGRATIONS: [Migration; 3] = [
    Migration {
        sql: concat!(include_str!("1_create.sql"), include_str!("1_functions.sql")),
        oldest_reader: 1,
    },
    Migration { sql: include_str!("2_decks.sql"), oldest_reader: 1 },
    Migration { sql: include_str!("3_challenges.sql"), oldest_reader: 1 },
];
pub const WITH_DECKS: i32 = 2;
const VERSION: i32 = MIGRATIONS.len() as i32;

/// Nodes that start together take turns, and one that freezes meanwhile loses its turn.
const TAKE_TURN: &str = "
    SET LOCAL idle_in_transaction_session_timeout = '10s';
    SELECT pg_advisory_xact_lock(hashtext('flipshift'));
    CREATE TABLE IF NOT EXISTS flipshift_format (version integer PRIMARY KEY, oldest_reader integer NOT NULL);";

/// Brings the database up to date, wholly or not at all.
pub async fn migrate(client: &mut Client) -> Result<(), StoreError> {
    let db = client.transaction().await?;
    db.batch_execute(TAKE_TURN).await?;
    let version = require_known(&db).await?;
    for (number, migration) in (1..).zip(&MIGRATIONS).filter(|&(number, _): &(i32, _)| number > version) {
        db.batch_execute(migration.sql).await?;
        let stamp = "INSERT INTO flipshift_format VALUES ($1, $2)";
        db.execute_typed(stamp, &[(&number, Type::INT4), (&migration.oldest_reader, Type::INT4)]).await?;
    }
    Ok(db.commit().await?)
}

/// Gives the version of the format, if this server can use it.
pub async fn require_known(db: &Transaction<'_>) -> Result<i32, StoreError> {
    let latest = "SELECT coalesce(max(version), 0), coalesce(max(oldest_reader), 0) FROM flipshift_format";
    let row = db.query_typed_one(latest, &[]).await?;
    let (version, oldest_reader): (i32, i32) = (row.try_get(0)?, row.try_get(1)?);
    if oldest_reader > VERSION {
        let newer = format!("a newer Flipshift wrote it (format {version}; this one has {VERSION}); upgrade");
        return Err(StoreError::Failed(newer));
    }
    Ok(version)
}
