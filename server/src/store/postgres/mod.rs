//! The store that several nodes share. Loading a room takes it, and only its taker can write to it.

mod connections;
mod directory;
mod expiry;
mod reader;
mod schema;
mod statements;
mod tls;
pub(super) mod transfer;
mod writer;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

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
    connections::{Connections, Database},
    expiry::Expiry,
    writer::{Change, Epoch, Job, Writer},
};
use super::{
    Challenges, Decks, FORMAT, NOT_MIGRATED, Pending, Store, StoreError, TokenHash, calendar::Calendar,
    lanes::Lanes, statements::Statements, sweeping::Sweeper, trouble::Trouble,
};
use crate::{
    config::{DatabaseUrl, Lifetimes},
    lock,
};

/// With one for each other lane, the writer and the lease, a node has at most ten connections.
const READERS_FOR_PLAY: usize = 5;

pub struct PostgresStore {
    node: String,
    readers: Lanes<Connections>,
    /// `None` once the store is closed.
    writer: Mutex<Option<(mpsc::UnboundedSender<Job>, JoinHandle<()>)>>,
    /// Of the rooms that this node has taken. The database may know of later ones.
    epochs: Mutex<HashMap<RoomCode, Epoch>>,
    calendar: Arc<Calendar>,
    sweeper: Sweeper,
    trouble: Trouble,
}

impl PostgresStore {
    /// Migrates the database, and opens it for the node with this id.
    pub async fn open(
        url: &DatabaseUrl,
        node: String,
        lifetimes: Lifetimes,
    ) -> Result<(Self, Directory), StoreError> {
        let (database, trouble) = (Database::for_writing(url)?, Trouble::default());
        let readers = Lanes::beside(database.pool(READERS_FOR_PLAY)?, || database.pool(1))?;
        schema::migrate_when_alone(&readers.play).await?;
        let calendar = Arc::new(expiry::open_calendar(&readers.play, lifetimes).await?);
        let (jobs, queue) = mpsc::unbounded_channel();
        let (db, lease) = (database.pool(1)?, database.pool(1)?);
        let writer =
            Writer { db, node: node.clone(), calendar: Arc::clone(&calendar), trouble: trouble.clone() };
        let directory =
            Directory { id: node.clone(), lease, readers: readers.play.clone(), trouble: trouble.clone() };
        let writer = Mutex::new(Some((jobs, tokio::spawn(writer.run(queue)))));
        let (epochs, sweeper) = Default::default();
        Ok((Self { node, readers, writer, epochs, calendar, sweeper, trouble }, directory))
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
        let db = self.readers.for_room(most_actions);
        // With endless lifetimes: only a sweep deletes, because only that checks the clock first.
        let take = "SELECT * FROM take_room($1, $2, $3, $3)";
        let Some(row) = db.query(take, &[&code.as_str(), &self.node, &i64::MAX]).await?.pop() else {
            return Ok(None);
        };
        let epoch = row.try_get::<_, Option<Epoch>>(0)?.ok_or(StoreError::Elsewhere)?;
        lock(&self.epochs).insert(code, epoch);
        let record: RoomRecord = reader::parsed(&row, 1)?;
        let game = match record.game {
            Some(id) => Some(reader::game(db, id, most_actions).await?),
            None => None,
        };
        Ok(Some(StoredRoom { record, game }))
    }
}

/// For a command that runs beside the nodes, and migrates nothing.
pub(super) async fn beside_nodes(url: &DatabaseUrl) -> Result<impl Statements + use<>, StoreError> {
    let pool = Database::for_writing(url)?.pool(1)?;
    if schema::require_known(&*pool.get().await?.transaction().await?).await? < FORMAT {
        return Err(StoreError::Failed(NOT_MIGRATED.into()));
    }
    Lanes::beside(pool.clone(), || Ok(pool.clone()))
}

impl Store for PostgresStore {
    fn find_player(&self, token: TokenHash) -> Pending<'_, Option<PlayerId>> {
        reader::player(&self.readers.play, token).boxed()
    }

    fn add_player(&self, id: PlayerId, token: TokenHash) -> Pending<'_, ()> {
        self.commit(Change::player(id, token)).map(|done| done.map(drop)).boxed()
    }

    fn load_room(&self, code: RoomCode, most_actions: u64) -> Pending<'_, Option<StoredRoom>> {
        self.take_room(code, most_actions).boxed()
    }

    fn finished_game(&self, id: GameId, most_actions: u64) -> Pending<'_, Option<FinishedGame>> {
        reader::finished_game(&self.readers.records, id, most_actions).boxed()
    }

    fn history(&self, player: PlayerId, page: usize) -> Pending<'_, Results> {
        reader::history(&self.readers.history, player, page).boxed()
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
        let sweep = async {
            let expiry = Expiry { db: &self.readers.records, calendar: &self.calendar };
            expiry.forget_dead_nodes().await?;
            self.sweeper.sweep(&expiry).await?;
            Challenges(&self.readers).sweep(expiry.cutoffs().await?[1]).await?;
            Decks(&self.readers).sweep().await
        };
        sweep.boxed()
    }

    fn decks(&self) -> Result<Decks<'_>, StoreError> {
        Ok(Decks(&self.readers))
    }

    fn challenges(&self) -> Result<Challenges<'_>, StoreError> {
        Ok(Challenges(&self.readers))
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
