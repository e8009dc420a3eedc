//! The embedded store: one SQLite file, with a thread that writes and a thread that reads.

mod backup;
mod columns;
mod history;
mod journal;
mod open;
mod reader;
mod schema;
pub(super) mod transfer;
mod writer;

use std::{
    fs::File,
    path::Path,
    sync::{Mutex, mpsc},
    thread,
};

use flipshift_engine::record::{FinishedGame, PlayerId, RoomWrite, StoredRoom};
use flipshift_protocol::{GameId, Results, RoomCode};
use futures_util::{FutureExt, future::BoxFuture};
use rusqlite::Connection;
use tokio::sync::oneshot;

pub use backup::back_up;
pub use open::{DatabaseError, create_private};

use self::{
    journal::Journal,
    writer::{Change, Job, Writer},
};
use super::{Pending, Store, StoreError, TokenHash, Trouble};
use crate::{config::Lifetimes, lock};

/// `None` stops the thread that it is sent to.
type Queue<T> = mpsc::Sender<Option<T>>;
type Query = Box<dyn FnOnce(&mut Connection) + Send>;

pub struct SqliteStore {
    queries: Queue<Query>,
    jobs: Queue<Job>,
    journal: Journal,
    lifetimes: Lifetimes,
    trouble: Trouble,
    stopped: Mutex<Option<oneshot::Receiver<()>>>,
}

impl SqliteStore {
    /// Opens the database in `folder`, or makes one. This blocks.
    pub fn open(folder: &Path, lifetimes: Lifetimes) -> Result<Self, DatabaseError> {
        let open::Opened { writing, mut reading, journal, claim } = open::open(folder)?;
        let (queries, asked) = mpsc::channel::<Option<Query>>();
        let (jobs, queued) = mpsc::channel();
        let (stop, stopped) = oneshot::channel();
        let trouble = Trouble::default();
        let writer = Writer::new(writing, journal.clone(), lifetimes, trouble.clone());

        let read = move || asked.iter().map_while(|query| query).for_each(|query| query(&mut reading));
        let no_thread = |cause| DatabaseError::io(folder, cause);
        let reader = thread::Builder::new().name("store-reader".into()).spawn(read).map_err(no_thread)?;
        let write = move || {
            let writing = writer.run(&queued);
            // The last connection to close folds the log into the database, and only this one can.
            reader.join().ok();
            drop(writing);
            release(&claim);
            stop.send(()).ok();
        };
        thread::Builder::new().name("store-writer".into()).spawn(write).map_err(no_thread)?;
        Ok(Self { queries, jobs, journal, lifetimes, trouble, stopped: Mutex::new(Some(stopped)) })
    }

    fn read<T: Send + 'static, E: Into<StoreError>>(
        &self,
        query: impl FnOnce(&mut Connection) -> Result<T, E> + Send + 'static,
    ) -> Pending<'_, T> {
        let (reply, answer) = oneshot::channel();
        let run = move |connection: &mut Connection| {
            reply.send(query(connection).map_err(Into::into)).ok();
        };
        self.queries.send(Some(Box::new(run))).ok();
        or_closed(answer)
    }

    fn commit(&self, change: Change) -> Pending<'_, ()> {
        let (reply, answer) = oneshot::channel();
        self.jobs.send(Some(Job { change, reply })).ok();
        or_closed(answer)
    }
}

/// Closing the file is not enough: a child process that is being started still shares its lock.
fn release(claim: &File) {
    claim.unlock().ok();
}

/// A thread that has stopped drops what it is sent, and the reply's sender with it.
fn or_closed<T: Send + 'static>(answer: oneshot::Receiver<Result<T, StoreError>>) -> Pending<'static, T> {
    answer.map(|answer| answer.unwrap_or(Err(StoreError::Closed))).boxed()
}

impl Store for SqliteStore {
    fn find_player(&self, token: TokenHash) -> Pending<'_, Option<PlayerId>> {
        self.read(move |connection| reader::player(connection, token))
    }

    fn add_player(&self, id: PlayerId, token: TokenHash) -> Pending<'_, ()> {
        self.commit(Change::AddPlayer(id, token))
    }

    fn load_room(&self, code: RoomCode, most_actions: u64) -> Pending<'_, Option<StoredRoom>> {
        let (journal, lifetimes) = (self.journal.clone(), self.lifetimes);
        self.read(move |connection| reader::room(connection, &journal, code, lifetimes, most_actions))
    }

    fn finished_game(&self, id: GameId, most_actions: u64) -> Pending<'_, Option<FinishedGame>> {
        let journal = self.journal.clone();
        self.read(move |connection| reader::finished_game(connection, &journal, id, most_actions))
    }

    fn history(&self, player: PlayerId, page: usize) -> Pending<'_, Results> {
        self.read(move |connection| history::read(connection, player, page))
    }

    fn write(&self, write: RoomWrite) -> Pending<'_, ()> {
        self.commit(Change::Room(write))
    }

    fn touch(&self, rooms: Vec<RoomCode>) {
        drop(self.commit(Change::Touch(rooms)));
    }

    fn sweep(&self) -> Pending<'_, ()> {
        let sweep = async {
            // A few at a time, so that a backlog never holds up the moves that share the commit.
            let lifetimes = self.lifetimes;
            while self.read(move |connection| reader::any_expired(connection, lifetimes)).await? {
                self.commit(Change::DeleteSomeExpired).await?;
            }
            Ok(())
        };
        sweep.boxed()
    }

    fn trouble(&self) -> Option<StoreError> {
        self.trouble.get()
    }

    fn close(&self) -> BoxFuture<'_, ()> {
        self.queries.send(None).ok();
        self.jobs.send(None).ok();
        let stopped = lock(&self.stopped).take();
        let wait = async {
            if let Some(stopped) = stopped {
                stopped.await.ok();
            }
        };
        wait.boxed()
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(cause: rusqlite::Error) -> Self {
        Self::Failed(cause.to_string())
    }
}
