//! The embedded store: one SQLite file, with a thread that writes and one for each kind of reading.

mod backup;
mod columns;
mod error;
mod expiry;
mod files;
mod guard;
mod history;
mod journal;
mod open;
mod reader;
mod schema;
pub mod statements;
pub(super) mod transfer;
mod visitor;
mod writer;

use std::{
    collections::HashSet,
    mem,
    path::{self, Path},
    sync::{Arc, Mutex, mpsc},
    thread,
};

use flipshift_engine::record::{FinishedGame, PlayerId, RoomWrite, StoredRoom};
use flipshift_protocol::{GameId, Results, RoomCode};
use futures_util::{FutureExt, future::BoxFuture};
use rusqlite::Connection;
use tokio::sync::oneshot;

pub use backup::back_up;
pub use error::DatabaseError;
pub use visitor::Visitor;

use self::{
    columns::now,
    files::DATABASE_FILE,
    guard::Guard,
    journal::Journal,
    writer::{Change, Job, Writer},
};
use super::{
    Challenges, Decks, Pending, Store, StoreError, TokenHash,
    calendar::Calendar,
    dump::Cell,
    lanes::Lanes,
    statements::{Lane, Row, Statements, Transaction},
    sweeping::{Sweepable, Sweeper},
    trouble::Trouble,
};
use crate::{config::Lifetimes, lock};

/// `None` stops the thread that it is sent to.
type Queue<T> = mpsc::Sender<Option<T>>;
type Query = Box<dyn FnOnce(&mut Connection) + Send>;

pub struct SqliteStore {
    readers: Lanes<Queue<Query>>,
    jobs: Queue<Job>,
    journal: Journal,
    calendar: Arc<Calendar>,
    sweeper: Sweeper,
    trouble: Trouble,
    stopped: Mutex<Option<oneshot::Receiver<()>>>,
}

impl SqliteStore {
    /// Opens the database in `folder`, or makes one. This blocks.
    pub fn open(folder: &Path, lifetimes: Lifetimes) -> Result<Self, DatabaseError> {
        let unusable = |cause| DatabaseError::io(folder, cause);
        let (claim, db) = open::open(folder)?;
        let path = folder.join(DATABASE_FILE);
        let failed = |cause| DatabaseError::sqlite(&path, &cause);
        let journal = Journal::read(&db).map_err(failed)?;
        let calendar = Arc::new(Calendar::new(lifetimes, expiry::latest_visit(&db).map_err(failed)?));

        let mut threads = Vec::new();
        let mut reader = || {
            let mut db = open::open_for_reading(&path).map_err(failed)?;
            let (queries, asked) = mpsc::channel::<Option<Query>>();
            let read = move || asked.iter().map_while(|query| query).for_each(|query| query(&mut db));
            threads.push(thread::Builder::new().name("store-reader".into()).spawn(read).map_err(unusable)?);
            Ok(queries)
        };
        let readers = Lanes::beside(reader()?, reader)?;

        let ((jobs, queued), (stop, stopped)) = (mpsc::channel(), oneshot::channel());
        let (guard, trouble) =
            (Guard::new(path::absolute(folder).map_err(unusable)?, claim, &db), Trouble::default());
        let mut writer = Writer {
            db,
            guard,
            journal: journal.clone(),
            calendar: Arc::clone(&calendar),
            trouble: trouble.clone(),
            log_holds_erased: false,
        };
        let write = move || {
            writer.run(&queued);
            drop(queued);
            // The last connection to close folds the log into the database, and only this one can.
            threads.into_iter().for_each(|reader| drop(reader.join()));
            drop(writer);
            stop.send(()).ok();
        };
        thread::Builder::new().name("store-writer".into()).spawn(write).map_err(unusable)?;
        let (sweeper, stopped) = (Sweeper::default(), Mutex::new(Some(stopped)));
        Ok(Self { readers, jobs, journal, calendar, sweeper, trouble, stopped })
    }

    fn commit(&self, change: Change) -> Pending<'_, ()> {
        let (reply, answer) = oneshot::channel();
        self.jobs.send(Some(Job { change, reply })).ok();
        or_closed(answer)
    }
}

fn read<T: Send + 'static, E: Into<StoreError>>(
    lane: &Queue<Query>,
    query: impl FnOnce(&mut Connection) -> Result<T, E> + Send + 'static,
) -> Pending<'static, T> {
    let (reply, answer) = oneshot::channel();
    let run = move |db: &mut Connection| {
        if !reply.is_closed() {
            reply.send(query(db).map_err(Into::into)).ok();
        }
    };
    lane.send(Some(Box::new(run))).ok();
    or_closed(answer)
}

/// A thread that has stopped drops what it is sent, and the reply's sender with it.
fn or_closed<T: Send + 'static>(answer: oneshot::Receiver<Result<T, StoreError>>) -> Pending<'static, T> {
    answer.map(|answer| answer.unwrap_or(Err(StoreError::Closed))).boxed()
}

impl Store for SqliteStore {
    fn find_player(&self, token: TokenHash) -> Pending<'_, Option<PlayerId>> {
        read(&self.readers.play, move |db| reader::player(db, token))
    }

    fn add_player(&self, id: PlayerId, token: TokenHash) -> Pending<'_, ()> {
        self.commit(Change::AddPlayer(id, token))
    }

    fn load_room(&self, code: RoomCode, most_actions: u64) -> Pending<'_, Option<StoredRoom>> {
        let (journal, calendar) = (self.journal.clone(), Arc::clone(&self.calendar));
        read(self.readers.for_room(most_actions), move |db| {
            reader::room(db, &journal, code, calendar.cutoffs(now()), most_actions)
        })
    }

    fn finished_game(&self, id: GameId, most_actions: u64) -> Pending<'_, Option<FinishedGame>> {
        let journal = self.journal.clone();
        read(&self.readers.records, move |db| reader::finished_game(db, &journal, id, most_actions))
    }

    fn history(&self, player: PlayerId, page: usize) -> Pending<'_, Results> {
        read(&self.readers.history, move |db| history::read(db, player, page))
    }

    fn write(&self, write: RoomWrite) -> Pending<'_, ()> {
        self.commit(Change::Room(write))
    }

    fn touch(&self, rooms: Vec<RoomCode>) {
        drop(self.commit(Change::Touch(rooms)));
    }

    fn sweep(&self) -> Pending<'_, ()> {
        let sweep = async {
            self.sweeper.sweep(self).await?;
            Challenges(self).sweep(self.calendar.cutoffs(now())[1]).await?;
            Decks(self).sweep().await
        };
        sweep.boxed()
    }

    fn decks(&self) -> Result<Decks<'_>, StoreError> {
        Ok(Decks(self))
    }

    fn challenges(&self) -> Result<Challenges<'_>, StoreError> {
        Ok(Challenges(self))
    }

    fn trouble(&self) -> Option<StoreError> {
        self.trouble.get()
    }

    fn close(&self) -> BoxFuture<'_, ()> {
        self.readers.all().into_iter().for_each(|lane| drop(lane.send(None)));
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

impl Statements for SqliteStore {
    fn query_on(&self, lane: Lane, sql: &'static str, values: Vec<Cell>) -> Pending<'_, Vec<Row>> {
        read(self.readers.get(lane), move |db| statements::query(db, sql, &values))
    }

    fn execute(&self, sql: &'static str, values: Vec<Cell>) -> Pending<'_, ()> {
        self.commit(Change::Statement(sql, values))
    }

    fn transact(&self, transaction: Transaction) -> Pending<'_, bool> {
        let held = Arc::default();
        let commit = self.commit(Change::Transaction(transaction, Arc::clone(&held)));
        commit.map(move |done| done.map(|()| *lock(&held))).boxed()
    }
}

impl Sweepable for SqliteStore {
    async fn delete_some_expired(&self) -> Result<Vec<Option<String>>, StoreError> {
        let games = Arc::default();
        self.commit(Change::DeleteSomeRooms(Arc::clone(&games))).await?;
        Ok(mem::take(&mut lock(&games)))
    }

    async fn delete_unfinished(&self, games: &[GameId]) -> Result<(), StoreError> {
        let mut left = games.to_vec();
        loop {
            left = read(&self.readers.records, move |db| expiry::unfinished_among(db, &left)).await?;
            if left.is_empty() {
                return Ok(());
            }
            self.commit(Change::DeleteSomeOf(left.clone())).await?;
        }
    }

    async fn unfinished_games(&self) -> Result<HashSet<GameId>, StoreError> {
        let (mut games, mut after) = (HashSet::new(), 0);
        loop {
            let some = read(&self.readers.records, move |db| expiry::games_after(db, after)).await?;
            games.extend(some.iter().filter_map(|&(_, game)| game));
            let Some(&(last, _)) = some.last() else { return Ok(games) };
            after = last;
        }
    }

    async fn rooms_after(&self, code: String) -> Result<Vec<(String, Option<String>)>, StoreError> {
        read(&self.readers.records, move |db| expiry::rooms_after(db, &code)).await
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(cause: rusqlite::Error) -> Self {
        Self::Failed(cause.to_string())
    }
}
