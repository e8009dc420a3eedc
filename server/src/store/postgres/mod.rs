//! The store that several nodes share. Loading a room takes it, and only its taker can write to it.

mod connections;
mod directory;
mod export;
mod schema;
mod statements;
mod tls;
mod writer;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use async_trait::async_trait;
use flipshift_host::{
    lock,
    store::{Result, StoreError},
};
use flipshift_protocol::{GameId, RoomCode};
use serde_json::{Value, json};
use tokio::{
    sync::{mpsc, oneshot},
    task::JoinHandle,
};

pub use self::{
    connections::describe,
    directory::{Directory, Node},
    export::{export, import},
};
use self::{
    connections::{ConnectionPool, Connector, TIMEOUT, failed},
    writer::{Epoch, Job, Writer, follow_clock, room_change},
};
use super::{
    SqlStore,
    database::{Backend, Database, ReadPool, ReadPools, RoomCommit, Statement, sql},
    expiry_clock::ExpiryClock,
    migrations::{FORMAT, NOT_MIGRATED},
    write_health::WriteHealth,
};
use crate::config::{DatabaseUrl, Lifetimes};

/// With one for each other pool, one for the writer and one for the lease, a node has at most ten connections.
const READERS_FOR_PLAY: usize = 5;

struct Postgres {
    node: String,
    db: Arc<ReadPools<ConnectionPool>>,
    /// This is `None` once the store is closed.
    writer: Mutex<Option<(mpsc::UnboundedSender<Job>, JoinHandle<()>)>>,
    /// The epochs under which this node has taken rooms. The database may know of later ones.
    epochs: Mutex<HashMap<RoomCode, Epoch>>,
    health: WriteHealth,
}

/// Migrates the database, and opens it for the node with this id.
pub async fn open(url: &DatabaseUrl, node: String, lifetimes: Lifetimes) -> Result<(SqlStore, Directory)> {
    let (connector, health) = (Connector::for_writing(url)?, WriteHealth::default());
    let readers = connector.pool(READERS_FOR_PLAY)?;
    let db = Arc::new(ReadPools::new(readers.clone(), || connector.pool(1))?);
    schema::migrate_when_alone(&readers).await?;
    let first = &db.query_on(ReadPool::Play, ExpiryClock::first_query()).await?[0];
    let clock = Arc::new(ExpiryClock::new(lifetimes, first));
    follow_clock(&readers, &clock, first.number(1)?).await?;

    let directory =
        Directory { id: node.clone(), lease: connector.pool(1)?, readers, health: health.clone() };
    let writer =
        Writer { db: connector.pool(1)?, node: node.clone(), clock: clock.clone(), health: health.clone() };
    let (jobs, queue) = mpsc::unbounded_channel();
    let writer = Mutex::new(Some((jobs, tokio::spawn(writer.run(queue)))));
    let postgres = Postgres { node, db: Arc::clone(&db), writer, epochs: Mutex::default(), health };
    Ok((SqlStore::new(db, Arc::new(postgres), clock), directory))
}

/// Connects for an operator's command, which may run beside the nodes and migrates nothing.
pub async fn connect_for_command(url: &DatabaseUrl) -> Result<impl Database + use<>> {
    let pool = Connector::for_writing(url)?.pool(1)?;
    if schema::require_known(&*pool.get().await?.transaction().await.map_err(failed)?).await? < FORMAT {
        return Err(StoreError::Failed(NOT_MIGRATED.into()));
    }
    ReadPools::new(pool.clone(), || Ok(pool.clone()))
}

impl Postgres {
    /// Queues the change at once, whether or not anyone waits for it.
    fn queue(&self, change: Value) -> impl Future<Output = Result<Epoch>> + use<> {
        let (reply, answer) = oneshot::channel();
        if let Some((jobs, _)) = &*lock(&self.writer) {
            jobs.send(Job { change, reply }).ok();
        }
        async { answer.await.unwrap_or(Err(StoreError::Closed)) }
    }
}

#[async_trait]
impl Backend for Postgres {
    async fn commit(&self, changes: Vec<Statement>) -> Result<()> {
        let change = json!({"kind": "statements", "statements": statements::encode(&changes)});
        self.queue(change).await.map(drop)
    }

    async fn commit_room(&self, commit: RoomCommit) -> Result<()> {
        let held = lock(&self.epochs).get(&commit.code).copied();
        let epoch = self.queue(room_change(&commit, held)).await?;
        lock(&self.epochs).insert(commit.code, epoch);
        Ok(())
    }

    async fn delete_games(&self, changes: Vec<Statement>, _: Vec<GameId>) -> Result<()> {
        statements::run_all(self.db.get(ReadPool::Records), TIMEOUT, &changes).await
    }

    /// Taking a room counts as a visit, so here a room expires only in a sweep.
    async fn take_room(&self, pool: ReadPool, code: RoomCode) -> Result<bool> {
        lock(&self.epochs).remove(&code);
        let take = sql!("SELECT * FROM take_room($1, $2)", code, self.node.as_str());
        let Some(row) = self.db.query_on(pool, take).await?.pop() else { return Ok(false) };
        lock(&self.epochs).insert(code, row.number_or_null(0).ok_or(StoreError::Elsewhere)?);
        Ok(true)
    }

    fn touch(&self, rooms: &[RoomCode]) {
        drop(self.queue(json!({"kind": "touch", "codes": rooms})));
    }

    fn release(&self, code: RoomCode) {
        let held = lock(&self.epochs).remove(&code);
        drop(held.map(|epoch| self.queue(json!({"kind": "release", "code": code, "epoch": epoch}))));
    }

    async fn sweep(&self) -> Result<()> {
        let forget = sql!("DELETE FROM nodes WHERE lease_until < now() - interval '1 hour'");
        self.db.execute(forget).await.map(drop)
    }

    fn write_failure(&self) -> Option<StoreError> {
        self.health.failure()
    }

    async fn close(&self) {
        let writer = lock(&self.writer).take().map(|(_, task)| task);
        if let Some(task) = writer {
            task.await.ok();
        }
    }
}
