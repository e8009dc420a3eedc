//! The embedded store: one SQLite file, with a thread that writes and one for each kind of reading.

mod backup;
mod command;
mod error;
mod export;
mod file_watch;
mod files;
mod journal;
mod open;
mod schema;
pub(super) mod statements;
mod writer;

use std::{
    path::{self, Path},
    sync::{Arc, Mutex, mpsc},
    thread,
};

use async_trait::async_trait;
use flipshift_engine::record::PlayerId;
use flipshift_host::{
    lock,
    store::{Result, StoreError},
};
use flipshift_protocol::{GameId, RoomCode};
use rusqlite::Connection;
use tokio::sync::oneshot;

pub use self::{
    backup::back_up,
    command::CommandConnection,
    export::{export, import},
};
use self::{
    error::DatabaseError,
    file_watch::FileWatch,
    files::DATABASE_FILE,
    journal::Journal,
    writer::{Change, Job, Outcome, Writer},
};
use super::{
    SqlStore,
    database::{Backend, Database, ReadPool, ReadPools, RoomCommit, Statement, sql},
    expiry_clock::ExpiryClock,
    values::{EncodedAction, Row, to_json},
    write_health::WriteHealth,
};
use crate::config::Lifetimes;

/// `None` stops the thread that it is sent to.
type Queue<T> = mpsc::Sender<Option<T>>;
type Query = (Statement, oneshot::Sender<Result<Vec<Row>>>);

struct Sqlite {
    readers: ReadPools<Queue<Query>>,
    jobs: Queue<Job>,
    journal: Journal,
    health: WriteHealth,
    stopped: Mutex<Option<oneshot::Receiver<()>>>,
}

/// Opens the database in `folder`, or makes one. This blocks.
pub fn open_store(folder: &Path, lifetimes: Lifetimes) -> Result<SqlStore, DatabaseError> {
    let unusable = |cause| DatabaseError::io(folder, cause);
    let (folder_lock, db) = open::open(folder)?;
    let path = folder.join(DATABASE_FILE);
    let failed = |cause| DatabaseError::sqlite(&path, &cause);
    let journal = Journal::read(&db).map_err(failed)?;
    let first = statements::run(&db, &ExpiryClock::first_query()).map_err(failed)?;
    let clock = Arc::new(ExpiryClock::new(lifetimes, &first[0]));

    let mut threads = Vec::new();
    let mut reader = || {
        let db = open::open_for_reading(&path).map_err(failed)?;
        let (queries, asked) = mpsc::channel();
        let read = move || answer_queries(&db, &asked);
        threads.push(thread::Builder::new().name("store-reader".into()).spawn(read).map_err(unusable)?);
        Ok(queries)
    };
    let readers = ReadPools::new(reader()?, reader)?;

    let ((jobs, queued), (stop, stopped)) = (mpsc::channel(), oneshot::channel());
    let watch = FileWatch::new(path::absolute(folder).map_err(unusable)?, folder_lock, &db);
    let health = WriteHealth::default();
    let mut writer = Writer {
        db,
        watch,
        journal: journal.clone(),
        clock: Arc::clone(&clock),
        health: health.clone(),
        log_holds_erased: false,
    };
    let write = move || {
        writer.run(&queued);
        drop(queued);
        // The last connection to close checkpoints the log, and only the one that writes can.
        threads.into_iter().for_each(|reader| drop(reader.join()));
        drop(writer);
        stop.send(()).ok();
    };
    thread::Builder::new().name("store-writer".into()).spawn(write).map_err(unusable)?;
    let sqlite = Arc::new(Sqlite { readers, jobs, journal, health, stopped: Mutex::new(Some(stopped)) });
    Ok(SqlStore::new(sqlite.clone(), sqlite, clock))
}

fn answer_queries(db: &Connection, queue: &mpsc::Receiver<Option<Query>>) {
    for (query, reply) in queue.iter().map_while(|query| query).filter(|(_, reply)| !reply.is_closed()) {
        reply.send(statements::run(db, &query).map_err(statements::failed)).ok();
    }
}

impl Sqlite {
    /// Queues the change at once, whether or not anyone waits for it.
    fn queue(&self, change: Change) -> impl Future<Output = Result<Outcome>> + use<> {
        let (reply, answer) = oneshot::channel();
        self.jobs.send(Some(Job { change, reply })).ok();
        or_closed(answer)
    }
}

/// A thread that has stopped drops what it is sent, and the reply's sender with it.
async fn or_closed<T>(answer: oneshot::Receiver<Result<T>>) -> Result<T> {
    answer.await.unwrap_or(Err(StoreError::Closed))
}

#[async_trait]
impl Database for Sqlite {
    async fn query_on(&self, pool: ReadPool, query: Statement) -> Result<Vec<Row>> {
        let (reply, answer) = oneshot::channel();
        self.readers.get(pool).send(Some((query, reply))).ok();
        or_closed(answer).await
    }

    async fn execute(&self, change: Statement) -> Result<Vec<Row>> {
        Ok(self.queue(Change::Statements(vec![change])).await?.unwrap_or_default())
    }

    async fn change_decks(&self, _: PlayerId, changes: Vec<Statement>) -> Result<bool> {
        Ok(self.queue(Change::Erasing(changes, Vec::new())).await?.is_some())
    }

    async fn erase(&self, changes: Vec<Statement>, games: Vec<GameId>) -> Result<()> {
        self.queue(Change::Erasing(changes, games)).await.map(drop)
    }
}

#[async_trait]
impl Backend for Sqlite {
    async fn commit(&self, changes: Vec<Statement>) -> Result<()> {
        self.queue(Change::Statements(changes)).await.map(drop)
    }

    async fn commit_room(&self, commit: RoomCommit) -> Result<()> {
        self.queue(Change::Room(commit)).await.map(drop)
    }

    async fn delete_games(&self, changes: Vec<Statement>, games: Vec<GameId>) -> Result<()> {
        self.queue(Change::DeleteGames(changes, games)).await.map(drop)
    }

    fn journaled_actions(&self, game: GameId) -> Vec<(u64, EncodedAction)> {
        self.journal.tail(game)
    }

    fn touch(&self, rooms: &[RoomCode]) {
        let touch = "UPDATE rooms SET visited_at = now_ms() WHERE code IN (SELECT value FROM json_each($1))";
        drop(self.queue(Change::Statements(vec![sql!(touch, to_json(&rooms))])));
    }

    fn write_failure(&self) -> Option<StoreError> {
        self.health.failure()
    }

    async fn close(&self) {
        self.readers.0.iter().for_each(|reader| drop(reader.send(None)));
        self.jobs.send(None).ok();
        let stopped = lock(&self.stopped).take();
        if let Some(stopped) = stopped {
            stopped.await.ok();
        }
    }
}
