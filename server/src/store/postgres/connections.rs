//! Pools of connections on which nothing waits for long, and nothing outlasts a transaction.

use std::{
    error::Error,
    sync::{Arc, Mutex},
    time::Duration,
};

use deadpool_postgres::{Manager, Object, Pool, PoolError};
use tokio::time::{Instant, timeout_at};
use tokio_postgres::{
    Config, Row,
    config::TargetSessionAttrs,
    error::SqlState,
    types::{ToSql, Type},
};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::tls;
use crate::{config::DatabaseUrl, lock, store::StoreError};

/// A move may wait out the commit before its own, and must still be refused within the 10 s that
/// a client gives its server.
const PATIENCE: Duration = Duration::from_secs(4);

/// What `require_latest` raises.
const DECK_CHANGED: &str = "FD001";

/// A value that knows its type, so that its statement need not be prepared under a name. A pooler
/// in transaction mode would run the next statement where that name is unknown.
pub trait Parameter: Sync {
    fn typed(&self) -> (&(dyn ToSql + Sync), Type);
}

macro_rules! parameters {
    ($($rust:ty => $sql:ident),*) => {$(
        impl Parameter for $rust {
            fn typed(&self) -> (&(dyn ToSql + Sync), Type) {
                (self, Type::$sql)
            }
        }
    )*};
}

parameters!(i64 => INT8, f64 => FLOAT8, &str => TEXT, String => TEXT, &[u8] => BYTEA, Vec<&[u8]> => BYTEA_ARRAY);

/// Where the pools of one node lead.
pub struct Database {
    config: Config,
    tls: MakeRustlsConnect,
    /// When a write last met a server that only reads. No connection from before then is used again.
    demoted_at: Arc<Mutex<Option<Instant>>>,
}

impl Database {
    /// A replica will do.
    pub fn for_reading(url: &DatabaseUrl) -> Result<Self, StoreError> {
        let tls = tls::connector(&url.trust).map_err(|cause| StoreError::Failed(cause.to_string()))?;
        Ok(Self { config: (*url.config).clone(), tls, demoted_at: Arc::default() })
    }

    /// Passes over the hosts that only read. They also lag, and would call a new player unknown.
    pub fn for_writing(url: &DatabaseUrl) -> Result<Self, StoreError> {
        let mut database = Self::for_reading(url)?;
        database.config.target_session_attrs(TargetSessionAttrs::ReadWrite);
        Ok(database)
    }

    /// Connects only when a connection is needed.
    pub fn pool(&self, most: usize) -> Result<Connections, StoreError> {
        let pool = Pool::builder(Manager::new(self.config.clone(), self.tls.clone())).max_size(most).build();
        let pool = pool.map_err(|cause| StoreError::Failed(cause.to_string()))?;
        Ok(Connections { pool, demoted_at: Arc::clone(&self.demoted_at) })
    }
}

#[derive(Clone)]
pub struct Connections {
    pool: Pool,
    demoted_at: Arc<Mutex<Option<Instant>>>,
}

impl Connections {
    pub async fn get(&self) -> Result<Object, StoreError> {
        timeout_at(Instant::now() + PATIENCE, self.current()).await.map_err(|_| no_answer(PATIENCE))?
    }

    /// Runs one statement. One that times out may still take effect.
    pub async fn query(&self, sql: &str, parameters: &[&dyn Parameter]) -> Result<Vec<Row>, StoreError> {
        self.query_within(PATIENCE, sql, parameters).await
    }

    pub async fn query_within(
        &self,
        patience: Duration,
        sql: &str,
        parameters: &[&dyn Parameter],
    ) -> Result<Vec<Row>, StoreError> {
        let deadline = Instant::now() + patience;
        let client = self.get().await?;
        let parameters: Vec<_> = parameters.iter().map(|parameter| parameter.typed()).collect();
        let answer = timeout_at(deadline, client.query_typed(sql, &parameters)).await;
        self.settle(client, answer.ok(), patience)
    }

    /// Gives the connection back, after an `answer` that came within `patience` or not at all.
    pub fn settle<T>(
        &self,
        client: Object,
        answer: Option<Result<T, tokio_postgres::Error>>,
        patience: Duration,
    ) -> Result<T, StoreError> {
        let Some(rows) = answer else {
            // Back in the pool, it would hold up the next statement too.
            drop(Object::take(client));
            return Err(no_answer(patience));
        };
        if rows.as_ref().is_err_and(|cause| cause.code() == Some(&SqlState::READ_ONLY_SQL_TRANSACTION)) {
            *lock(&self.demoted_at) = Some(Instant::now());
        }
        Ok(rows?)
    }

    async fn current(&self) -> Result<Object, StoreError> {
        loop {
            let client = self.pool.get().await.map_err(|cause| match cause {
                PoolError::Backend(cause) => cause.into(),
                other => StoreError::Failed(other.to_string()),
            })?;
            if lock(&self.demoted_at).is_none_or(|at| Object::metrics(&client).created >= at.into_std()) {
                return Ok(client);
            }
            drop(Object::take(client));
        }
    }
}

fn no_answer(patience: Duration) -> StoreError {
    StoreError::Failed(format!("the database did not answer within {} s", patience.as_secs()))
}

/// In one line, and without the database's details, which can quote a row and its seed.
pub fn describe(error: &tokio_postgres::Error) -> String {
    match (error.as_db_error(), error.source()) {
        (Some(refusal), _) => refusal.message().to_owned(),
        (None, Some(cause)) => format!("{error}: {cause}{}", tls::way_out(cause).unwrap_or_default()),
        (None, None) => error.to_string(),
    }
}

impl From<tokio_postgres::Error> for StoreError {
    fn from(cause: tokio_postgres::Error) -> Self {
        match cause.code() {
            Some(&SqlState::UNIQUE_VIOLATION | &SqlState::T_R_DEADLOCK_DETECTED) => Self::Conflict,
            Some(code) if code.code() == DECK_CHANGED => Self::DeckChanged,
            _ => Self::Failed(describe(&cause)),
        }
    }
}
