//! Pools of connections on which nothing waits for long, and nothing outlasts a transaction.

use std::{
    error::Error,
    sync::{Arc, Mutex},
    time::Duration,
};

use deadpool_postgres::{Manager, Object, Pool, PoolError};
use flipshift_host::{
    lock,
    store::{Result, StoreError},
};
use tokio::time::{Instant, timeout_at};
use tokio_postgres::{
    Config,
    config::TargetSessionAttrs,
    error::SqlState,
    types::{ToSql, Type},
};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::tls;
use crate::{
    config::DatabaseUrl,
    store::{
        database::Statement,
        values::{Row, SqlValue},
    },
};

/// A move may wait out the commit before its own, and must still be refused within the 10 s that
/// a client gives its server.
pub const TIMEOUT: Duration = Duration::from_secs(4);

/// The SQLSTATE by which a commit says that a deck has changed.
pub const DECK_CHANGED: &str = "FD001";

/// Makes the pools of one node.
pub struct Connector {
    config: Config,
    tls: MakeRustlsConnect,
    /// When a write last met a server that only reads. No connection from before then is used again.
    demoted_at: Arc<Mutex<Option<Instant>>>,
}

impl Connector {
    /// Accepts a replica too.
    pub fn for_reading(url: &DatabaseUrl) -> Result<Self> {
        let tls = tls::connector(&url.trust).map_err(|cause| StoreError::Failed(cause.to_string()))?;
        Ok(Self { config: (*url.config).clone(), tls, demoted_at: Arc::default() })
    }

    /// Passes over the hosts that only read. They also lag, and would call a new player unknown.
    pub fn for_writing(url: &DatabaseUrl) -> Result<Self> {
        let mut database = Self::for_reading(url)?;
        database.config.target_session_attrs(TargetSessionAttrs::ReadWrite);
        Ok(database)
    }

    /// Connects only when a connection is needed.
    pub fn pool(&self, most: usize) -> Result<ConnectionPool> {
        let pool = Pool::builder(Manager::new(self.config.clone(), self.tls.clone())).max_size(most).build();
        let pool = pool.map_err(|cause| StoreError::Failed(cause.to_string()))?;
        Ok(ConnectionPool { pool, demoted_at: Arc::clone(&self.demoted_at) })
    }
}

#[derive(Clone)]
pub struct ConnectionPool {
    pool: Pool,
    demoted_at: Arc<Mutex<Option<Instant>>>,
}

impl ConnectionPool {
    pub async fn get(&self) -> Result<Object> {
        timeout_at(Instant::now() + TIMEOUT, self.current()).await.map_err(|_| no_answer(TIMEOUT))?
    }

    /// Runs one statement. One that times out may still take effect.
    pub async fn query(&self, query: Statement) -> Result<Vec<Row>> {
        self.query_within(TIMEOUT, query).await
    }

    pub async fn query_within(&self, timeout: Duration, query: Statement) -> Result<Vec<Row>> {
        let deadline = Instant::now() + timeout;
        let client = self.get().await?;
        let answer = timeout_at(deadline, client.query_typed(&query.sql, &typed(&query.values))).await;
        let rows = self.give_back(client, answer.ok(), timeout)?;
        rows.iter().map(|row| read_row(row).map_err(failed)).collect()
    }

    /// Gives the connection back, after an `answer` that came within `timeout` or not at all.
    pub fn give_back<T>(
        &self,
        client: Object,
        answer: Option<Result<T, tokio_postgres::Error>>,
        timeout: Duration,
    ) -> Result<T> {
        let Some(rows) = answer else {
            // Back in the pool, it would hold up the next statement too.
            drop(Object::take(client));
            return Err(no_answer(timeout));
        };
        if rows.as_ref().is_err_and(|cause| cause.code() == Some(&SqlState::READ_ONLY_SQL_TRANSACTION)) {
            *lock(&self.demoted_at) = Some(Instant::now());
        }
        rows.map_err(failed)
    }

    async fn current(&self) -> Result<Object> {
        loop {
            let client = self.pool.get().await.map_err(|cause| match cause {
                PoolError::Backend(cause) => failed(cause),
                other => StoreError::Failed(other.to_string()),
            })?;
            if lock(&self.demoted_at).is_none_or(|at| Object::metrics(&client).created >= at.into_std()) {
                return Ok(client);
            }
            drop(Object::take(client));
        }
    }
}

fn no_answer(timeout: Duration) -> StoreError {
    StoreError::Failed(format!("the database did not answer within {} s", timeout.as_secs()))
}

/// Describes an error in one line, and without the database's details, which can quote a row and its seed.
pub fn describe(error: &tokio_postgres::Error) -> String {
    match (error.as_db_error(), error.source()) {
        (Some(refusal), _) => refusal.message().to_owned(),
        (None, Some(cause)) => format!("{error}: {cause}{}", tls::advice(cause).unwrap_or_default()),
        (None, None) => error.to_string(),
    }
}

pub fn failed(cause: tokio_postgres::Error) -> StoreError {
    match cause.code() {
        Some(&SqlState::UNIQUE_VIOLATION | &SqlState::T_R_DEADLOCK_DETECTED) => StoreError::Conflict,
        Some(code) if code.code() == DECK_CHANGED => StoreError::DeckChanged,
        _ => StoreError::Failed(describe(&cause)),
    }
}

/// Gives each value with its type, so that its statement need not be prepared under a name. A pooler in transaction
/// mode would run the next statement where that name is unknown.
pub fn typed(values: &[SqlValue]) -> Vec<(&(dyn ToSql + Sync), Type)> {
    let typed = values.iter().map(|value| match value {
        SqlValue::Bytes(bytes) => (bytes as _, Type::BYTEA),
        SqlValue::Number(number) => (number as _, Type::INT8),
        SqlValue::Text(text) => (text as _, Type::TEXT),
    });
    typed.collect()
}

pub fn read_row(row: &tokio_postgres::Row) -> Result<Row, tokio_postgres::Error> {
    let value = |column: usize| match *row.columns()[column].type_() {
        Type::BYTEA => {
            row.try_get(column).map(|it: Option<_>| it.map_or(SqlValue::Number(None), SqlValue::Bytes))
        }
        Type::TEXT => row.try_get(column).map(SqlValue::Text),
        _ => row.try_get(column).map(SqlValue::Number),
    };
    (0..row.len()).map(value).collect::<Result<_, _>>().map(Row)
}
