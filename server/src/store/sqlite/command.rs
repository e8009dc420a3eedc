//! The connection of an operator's command, which may run while a server has the same database open.

use std::{path::Path, sync::Mutex, thread::sleep, time::Duration};

use async_trait::async_trait;
use flipshift_engine::record::PlayerId;
use flipshift_host::{lock, store::Result};
use rusqlite::{Connection, TransactionBehavior, config::DbConfig};

use super::{
    open::inspect_existing,
    schema,
    statements::{failed, overwriting, run, run_all},
};
use crate::store::{
    database::{Database, ReadPool, Statement},
    export::Fallible,
    migrations::{FORMAT, NOT_MIGRATED},
    values::Row,
};

/// SQLite has no queue for writers, so the server's must find the database free when it next tries.
const PAUSE_BETWEEN_COMMITS: Duration = Duration::from_millis(20);

/// Its statements block the thread.
pub struct CommandConnection(Mutex<Connection>);

impl CommandConnection {
    pub fn open(folder: &Path) -> Fallible<Self> {
        let db = inspect_existing(folder)?;
        if schema::version(&db)? < FORMAT {
            return Err(NOT_MIGRATED.into());
        }
        // If no server is running, closing then leaves no log that holds what was erased.
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        Ok(Self(Mutex::new(db)))
    }
}

#[async_trait]
impl Database for CommandConnection {
    async fn query_on(&self, _: ReadPool, query: Statement) -> Result<Vec<Row>> {
        self.execute(query).await
    }

    async fn execute(&self, change: Statement) -> Result<Vec<Row>> {
        run(&lock(&self.0), &change).map_err(failed)
    }

    async fn change_decks(&self, _: PlayerId, changes: Vec<Statement>) -> Result<bool> {
        let mut connection = lock(&self.0);
        let db = connection.transaction_with_behavior(TransactionBehavior::Immediate).map_err(failed)?;
        let done = overwriting(&db, || run_all(&db, &changes)).map_err(failed)??.is_some();
        db.commit().map_err(failed)?;
        // Without this the log would grow, and a move would wait while the server checkpoints it.
        connection.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(())).map_err(failed)?;
        sleep(PAUSE_BETWEEN_COMMITS);
        Ok(done)
    }
}
