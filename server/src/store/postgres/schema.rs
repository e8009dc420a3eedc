//! The format's version, and the migrations that lead up to it.

use std::time::Duration;

use flipshift_host::store::{Result, StoreError};
use tokio::time::sleep;
use tokio_postgres::{Client, Transaction, types::Type};
use tracing::{info, warn};

use super::connections::{ConnectionPool, failed};
use crate::store::{
    export::{Fallible, convert_people},
    migrations::{CONVERT, FORMAT, OLD_TABLES},
};

/// Each migration raises the version by one. One that was released is never edited.
const MIGRATIONS: [&[&str]; FORMAT as usize] = [
    &[include_str!("migrations/1_create.sql"), include_str!("migrations/1_functions.sql")],
    &[include_str!("migrations/2_decks.sql")],
    &[include_str!("migrations/3_challenges.sql")],
    &[
        OLD_TABLES,
        include_str!("migrations/4_tables.sql"),
        include_str!("migrations/4_people.sql"),
        include_str!("migrations/4_practice.sql"),
        include_str!("migrations/4_functions.sql"),
        CONVERT,
    ],
];

/// Nodes that start together take turns, and one that freezes meanwhile loses its turn. The column
/// `oldest_reader` is what makes a release of an earlier format refuse the database.
const TAKE_TURN: &str = "
    SET LOCAL idle_in_transaction_session_timeout = '10s';
    SELECT pg_advisory_xact_lock(hashtext('flipshift'));
    CREATE TABLE IF NOT EXISTS flipshift_format (version integer PRIMARY KEY, oldest_reader integer NOT NULL);";

const CHECK_EVERY: Duration = Duration::from_millis(500);

/// Brings the database up to date, as soon as no node of an earlier format holds a lease.
pub async fn migrate_when_alone(db: &ConnectionPool) -> Result<()> {
    let mut told = Vec::new();
    loop {
        let older = migrate(&mut **db.get().await?).await?;
        if older.is_empty() {
            return Ok(());
        }
        if older != told {
            let nodes = older.join(", ");
            warn!(
                nodes,
                "waiting to migrate to format {FORMAT} until every older node has stopped; stop them"
            );
            told = older;
        }
        sleep(CHECK_EVERY).await;
    }
}

/// Brings the database up to date, wholly or not at all. If it cannot yet, it gives the addresses of the
/// older nodes that hold a lease.
pub async fn migrate(client: &mut Client) -> Result<Vec<String>> {
    let db = client.transaction().await.map_err(failed)?;
    db.batch_execute(TAKE_TURN).await.map_err(failed)?;
    let version = require_known(&db).await?;
    migrate_from(db, version).await.map_err(|cause| match cause.downcast() {
        Ok(cause) => failed(*cause),
        Err(other) => StoreError::Failed(other.to_string()),
    })
}

async fn migrate_from(db: Transaction<'_>, version: u64) -> Fallible<Vec<String>> {
    if (1..FORMAT).contains(&version) {
        // The second look is under a lock, so that no lease begins before the commit.
        for before in ["", "LOCK TABLE nodes"] {
            db.batch_execute(before).await?;
            let leased = "SELECT address FROM nodes WHERE lease_until > clock_timestamp() ORDER BY address";
            let older = db.query_typed(leased, &[]).await?;
            if !older.is_empty() {
                return older.iter().map(|row| Ok(row.try_get(0)?)).collect();
            }
        }
        info!("migrating the database from format {version} to {FORMAT}");
    }
    for (number, migration) in (1_i32..).zip(MIGRATIONS).skip(version as usize) {
        db.batch_execute(&migration.concat()).await?;
        db.execute_typed("INSERT INTO flipshift_format VALUES ($1, $1)", &[(&number, Type::INT4)]).await?;
    }
    if (1..FORMAT).contains(&version) {
        convert_people(&db).await?;
    }
    Ok(db.commit().await.map(|()| Vec::new())?)
}

/// Gives the database's format, and refuses one that is later than this program's.
pub async fn require_known(db: &Transaction<'_>) -> Result<u64> {
    let row = db.query_typed_one("SELECT coalesce(max(version), 0) FROM flipshift_format", &[]).await;
    match row.and_then(|row| row.try_get::<_, i32>(0)).map_err(failed)?.unsigned_abs().into() {
        version @ ..=FORMAT => Ok(version),
        version => Err(StoreError::Failed(format!(
            "a newer Flipshift wrote it (format {version}; this one has {FORMAT}); upgrade"
        ))),
    }
}
