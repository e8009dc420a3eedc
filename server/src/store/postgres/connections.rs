//! A pool of connections on which nothing waits for long.

use std::{error::Error, time::Duration};

use deadpool_postgres::{Manager, Object, Pool, PoolError};
use tokio::time::{Instant, timeout_at};
use tokio_postgres::{Row, error::SqlState, types::ToSql};

use super::tls;
use crate::{config::DatabaseUrl, store::StoreError};

/// A move may wait out the commit before its own, and must still be refused within the 10 s that
/// a client gives its server.
const PATIENCE: Duration = Duration::from_secs(4);

pub type Parameters<'a> = [&'a (dyn ToSql + Sync)];

#[derive(Clone)]
pub struct Connections(Pool);

impl Connections {
    /// Connects only when a connection is needed.
    pub fn new(url: &DatabaseUrl, most: usize) -> Result<Self, StoreError> {
        let tls = tls::connector(&url.trust).map_err(|cause| StoreError::Failed(cause.to_string()))?;
        let pool = Pool::builder(Manager::new((*url.config).clone(), tls)).max_size(most).build();
        Ok(Self(pool.map_err(|cause| StoreError::Failed(cause.to_string()))?))
    }

    pub async fn get(&self) -> Result<Object, StoreError> {
        self.get_by(Instant::now() + PATIENCE).await
    }

    /// Runs one statement. One that times out may still take effect.
    pub async fn query(&self, sql: &str, parameters: &Parameters<'_>) -> Result<Vec<Row>, StoreError> {
        let deadline = Instant::now() + PATIENCE;
        let client = self.get_by(deadline).await?;
        let run = async { client.query(&client.prepare_cached(sql).await?, parameters).await };
        let Ok(rows) = timeout_at(deadline, run).await else {
            // Back in the pool, it would hold up the next statement too.
            drop(Object::take(client));
            return Err(no_answer());
        };
        Ok(rows?)
    }

    async fn get_by(&self, deadline: Instant) -> Result<Object, StoreError> {
        timeout_at(deadline, self.0.get()).await.map_err(|_| no_answer())?.map_err(|cause| match cause {
            PoolError::Backend(cause) => cause.into(),
            other => StoreError::Failed(other.to_string()),
        })
    }
}

fn no_answer() -> StoreError {
    StoreError::Failed(format!("the database did not answer within {} s", PATIENCE.as_secs()))
}

/// In one line, and without the database's details, which can quote a row and its seed.
pub fn describe(error: &tokio_postgres::Error) -> String {
    match (error.as_db_error(), error.source()) {
        (Some(refusal), _) => refusal.message().to_owned(),
        (None, Some(cause)) => format!("{error}: {cause}"),
        (None, None) => error.to_string(),
    }
}

impl From<tokio_postgres::Error> for StoreError {
    fn from(cause: tokio_postgres::Error) -> Self {
        match cause.code() {
            Some(&SqlState::UNIQUE_VIOLATION | &SqlState::T_R_DEADLOCK_DETECTED) => Self::Conflict,
            _ => Self::Failed(describe(&cause)),
        }
    }
}
