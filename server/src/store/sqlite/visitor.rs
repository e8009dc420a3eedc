//! A connection for a command that runs beside a server, which has the same database open.

use std::{path::Path, sync::Mutex, thread::sleep, time::Duration};

use futures_util::{FutureExt, future::ready};
use rusqlite::{Connection, TransactionBehavior, config::DbConfig};

use super::{open::inspect_existing, schema, statements};
use crate::{
    lock,
    store::{
        NOT_MIGRATED, Pending,
        dump::{Cell, Fallible},
        statements::{Lane, Row, Statements, Transaction},
    },
};

/// SQLite has no queue for writers, so the server's must find the database free when it next tries.
const PAUSE_BETWEEN_COMMITS: Duration = Duration::from_millis(20);

/// Its statements block.
pub struct Visitor(Mutex<Connection>);

impl Visitor {
    pub fn open(folder: &Path) -> Fallible<Self> {
        let db = inspect_existing(folder)?;
        if schema::version(&db)? < schema::VERSION as u64 {
            return Err(NOT_MIGRATED.into());
        }
        // With no server running, closing then leaves no log that holds what was erased.
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        Ok(Self(Mutex::new(db)))
    }

    fn commit(&self, transaction: &Transaction) -> rusqlite::Result<bool> {
        let mut connection = lock(&self.0);
        let db = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let done = statements::transact(&db, transaction)?;
        db.commit()?;
        // Or the log would grow, and a move would wait while the server folds it in.
        connection.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(()))?;
        sleep(PAUSE_BETWEEN_COMMITS);
        Ok(done)
    }
}

impl Statements for Visitor {
    fn query_on(&self, _: Lane, sql: &'static str, values: Vec<Cell>) -> Pending<'_, Vec<Row>> {
        ready(statements::query(&lock(&self.0), sql, &values).map_err(Into::into)).boxed()
    }

    fn execute(&self, sql: &'static str, values: Vec<Cell>) -> Pending<'_, ()> {
        ready(statements::execute(&lock(&self.0), sql, &values).map(drop).map_err(Into::into)).boxed()
    }

    fn transact(&self, transaction: Transaction) -> Pending<'_, bool> {
        ready(self.commit(&transaction).map_err(Into::into)).boxed()
    }
}
