//! The store that several nodes share. Loading a room takes it, and only its taker can write to it.

mod connections;
mod directory;
mod reader;
mod schema;
mod tls;
pub(super) mod transfer;
mod writer;

use std::{collections::HashMap, sync::Mutex, time::Duration};

use flipshift_engine::record::{FinishedGame, PlayerId, RoomRecord, RoomWrite, StoredRoom};
use flipshift_protocol::{GameId, Results, RoomCode};
use futures_util::{FutureExt, future::BoxFuture};
use tokio::{
    sync::{mpsc, oneshot},
    task::JoinHandle,
};

pub(super) use connections::describe;
pub use directory::{Directory, Node};

use self::{
    connections::Connections,
    writer::{Change, Epoch, Job, Writer},
};
use super::{Pending, Store, StoreError, TokenHash, Trouble};
use crate::{
    config::{DatabaseUrl, Lifetimes},
    lock,
};

/// With one for the writer and one for the lease, a node has at most ten connections.
const READERS: usize = 8;

const ROOMS_DELETED_AT_ONCE: i64 = 1000;

pub struct PostgresStore {
    node: String,
    readers: Connections,
    /// `None` once the store is closed.
    writer: Mutex<Option<(mpsc::UnboundedSender<Job>, JoinHandle<()>)>>,
    /// Of the rooms that this node has taken. The database may know of later ones.
    epochs: Mutex<HashMap<RoomCode, Epoch>>,
    lifetimes_ms: [i64; 2],
    trouble: Trouble,
}

impl PostgresStore {
    /// Migrates the database, and opens it for the node with this id.
    pub async fn open(
        url: &DatabaseUrl,
        node: String,
        lifetimes: Lifetimes,
    ) -> Result<(Self, Directory), StoreError> {
        let (readers, trouble) = (Connections::new(url, READERS)?, Trouble::default());
        schema::migrate(&mut **readers.get().await?).await?;
        let (jobs, queue) = mpsc::unbounded_channel();
        let writer = Writer { db: Connections::new(url, 1)?, node: node.clone(), trouble: trouble.clone() };
        let lease = Connections::new(url, 1)?;
        let directory =
            Directory { id: node.clone(), lease, readers: readers.clone(), trouble: trouble.clone() };
        let millis = |lifetime: Duration| lifetime.as_millis().try_into().unwrap_or(i64::MAX);
        let lifetimes_ms = [lifetimes.never_started, lifetimes.started].map(millis);
        let writer = Mutex::new(Some((jobs, tokio::spawn(writer.run(queue)))));
        Ok((Self { node, readers, writer, epochs: Mutex::default(), lifetimes_ms, trouble }, directory))
    }

    /// Queues the change at once, whether or not anyone waits for it.
    fn commit(&self, change: Change) -> Pending<'static, Epoch> {
        let (reply, answer) = oneshot::channel();
        if let Some((jobs, _)) = &*lock(&self.writer) {
            jobs.send(Job { change, reply }).ok();
        }
        answer.map(|answer| answer.unwrap_or(Err(StoreError::Closed))).boxed()
    }

    async fn take_room(&self, code: RoomCode, most_actions: u64) -> Result<Option<StoredRoom>, StoreError> {
        lock(&self.epochs).remove(&code);
        let [never_started, started] = &self.lifetimes_ms;
        let take = "SELECT * FROM take_room($1, $2, $3, $4)";
        let mut rows =
            self.readers.query(take, &[&code.as_str(), &self.node, never_started, started]).await?;
        let Some(row) = rows.pop() else { return Ok(None) };
        let epoch = row.try_get::<_, Option<Epoch>>(0)?.ok_or(StoreError::Elsewhere)?;
        lock(&self.epochs).insert(code, epoch);
        let record: RoomRecord = reader::json(&row, 1)?;
        let game = match record.game {
            Some(id) => Some(reader::game(&self.readers, id, most_actions).await?),
            None => None,
        };
        Ok(Some(StoredRoom { record, game }))
    }

    async fn delete_expired(&self) -> Result<(), StoreError> {
        let [never_started, started] = &self.lifetimes_ms;
        let some = "DELETE FROM rooms WHERE code = ANY (ARRAY(
                        SELECT code FROM rooms WHERE is_expired(rooms, $1, $2) LIMIT $3 FOR UPDATE SKIP LOCKED
                    )) RETURNING 1";
        while !self.readers.query(some, &[never_started, started, &ROOMS_DELETED_AT_ONCE]).await?.is_empty() {
        }
        self.readers
            .query("DELETE FROM nodes WHERE lease_until < now() - interval '1 hour'", &[])
            .await
            .map(drop)
    }
}

impl Store for PostgresStore {
    fn find_player(&self, token: TokenHash) -> Pending<'_, Option<PlayerId>> {
        reader::player(&self.readers, token).boxed()
    }

    fn add_player(&self, id: PlayerId, token: TokenHash) -> Pending<'_, ()> {
        self.commit(Change::player(id, token)).map(|done| done.map(drop)).boxed()
    }

    fn load_room(&self, code: RoomCode, most_actions: u64) -> Pending<'_, Option<StoredRoom>> {
        self.take_room(code, most_actions).boxed()
    }

    fn finished_game(&self, id: GameId, most_actions: u64) -> Pending<'_, Option<FinishedGame>> {
        reader::finished_game(&self.readers, id, most_actions).boxed()
    }

    fn history(&self, player: PlayerId, page: usize) -> Pending<'_, Results> {
        reader::history(&self.readers, player, page).boxed()
    }

    fn write(&self, write: RoomWrite) -> Pending<'_, ()> {
        let (code, held) = (write.code, lock(&self.epochs).get(&write.code).copied());
        let keep = move |epoch| _ = lock(&self.epochs).insert(code, epoch);
        self.commit(Change::room(write, held)).map(move |done| done.map(keep)).boxed()
    }

    fn touch(&self, rooms: Vec<RoomCode>) {
        drop(self.commit(Change::touch(&rooms)));
    }

    fn release(&self, code: RoomCode) {
        let held = lock(&self.epochs).remove(&code);
        drop(held.map(|epoch| self.commit(Change::release(code, epoch))));
    }

    fn sweep(&self) -> Pending<'_, ()> {
        self.delete_expired().boxed()
    }

    fn trouble(&self) -> Option<StoreError> {
        self.trouble.get()
    }

    fn close(&self) -> BoxFuture<'_, ()> {
        let writer = lock(&self.writer).take().map(|(_, task)| task);
        let wait = async {
            if let Some(task) = writer {
                task.await.ok();
            }
        };
        wait.boxed()
    }
}
