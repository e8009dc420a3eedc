//! The thread that writes. Whatever queues up during one commit goes into the next, so a busy
//! server shares each sync between many rooms and a lone move waits for nothing.

use std::{
    sync::{
        Arc,
        mpsc::{Receiver, RecvTimeoutError},
    },
    thread::sleep,
    time::{Duration, Instant, SystemTime},
};

use flipshift_host::store::{Result, StoreError, challenges::millis};
use flipshift_protocol::GameId;
use rusqlite::{Connection, TransactionBehavior, config::DbConfig};
use tokio::sync::oneshot;

use super::{
    file_watch::FileWatch,
    journal::{Journal, JournalBatch},
    schema,
    statements::{failed, overwriting, run_all},
};
use crate::store::{
    database::{RoomCommit, Statement},
    expiry_clock::ExpiryClock,
    values::Row,
    write_health::WriteHealth,
};

/// How often an idle server looks at its files. While writes fail it also tries the disk, so that it
/// reports its recovery.
const CHECK_EVERY: Duration = Duration::from_secs(1);

/// A sync costs more CPU than all else in a move. So after a commit that several rooms have shared,
/// the next starts no sooner than this.
const BUSY_COMMIT_EVERY: Duration = Duration::from_millis(10);

/// SQLite's own checkpoints are rare and long, and run inside a commit that moves are waiting for. One that is made
/// this often, between commits, fits into the pause of [`BUSY_COMMIT_EVERY`].
const COMMITS_PER_CHECKPOINT: u64 = 64;

pub enum Change {
    Statements(Vec<Statement>),
    Room(RoomCommit),
    /// What these delete is overwritten. That includes these games.
    Erasing(Vec<Statement>, Vec<GameId>),
    DeleteGames(Vec<Statement>, Vec<GameId>),
    /// Writes to the disk only to find out whether it takes writes.
    Probe,
}

/// The rows of a change's last statement, or `None` if one stopped the rest.
pub type Outcome = Option<Vec<Row>>;

pub struct Job {
    pub change: Change,
    pub reply: oneshot::Sender<Result<Outcome>>,
}

pub struct Writer {
    /// This is dropped before `watch`, whose lock on the folder must outlast it.
    pub db: Connection,
    pub watch: FileWatch,
    pub journal: Journal,
    pub clock: Arc<ExpiryClock>,
    pub health: WriteHealth,
    /// The log keeps earlier copies of erased pages until it is emptied.
    pub log_holds_erased: bool,
}

impl Writer {
    /// Works until it is sent `None` or its queue closes.
    pub fn run(&mut self, queue: &Receiver<Option<Job>>) {
        let mut batch = Vec::new();
        for commits in 1_u64.. {
            let first = self.next(queue);
            batch.push(first);
            batch.extend(queue.try_iter());
            let stop = batch.iter().any(Option::is_none);
            let (started, shared) = (Instant::now(), batch.len() > 1);
            self.commit_and_reply(batch.drain(..).flatten().collect());
            if stop {
                break;
            }
            if commits % COMMITS_PER_CHECKPOINT == 0 && self.watch.is_intact() {
                // If it fails, the log keeps everything, and the next commit shows any trouble with the disk.
                self.db.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(())).ok();
                self.scrub_log();
            }
            if shared {
                sleep(BUSY_COMMIT_EVERY.saturating_sub(started.elapsed()));
            }
        }
        if !self.watch.is_intact() {
            self.db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).ok();
        }
    }

    fn next(&mut self, queue: &Receiver<Option<Job>>) -> Option<Job> {
        loop {
            match queue.recv_timeout(CHECK_EVERY) {
                Ok(job) => return job,
                Err(RecvTimeoutError::Disconnected) => return None,
                Err(_) if self.health.failure().is_none() && self.watch.check(&self.db).is_ok() => {
                    self.scrub_log()
                }
                Err(_) => return Some(Job { change: Change::Probe, reply: oneshot::channel().0 }),
            }
        }
    }

    /// Empties the log if it may hold erased pages. If that fails, the next call tries again.
    fn scrub_log(&mut self) {
        self.log_holds_erased |= self.watch.take_outside_write();
        if self.log_holds_erased {
            self.log_holds_erased = self.watch.empty_log(&self.db) != Ok(true);
        }
    }

    /// If one job is refused, each is tried alone, so that it spoils no other.
    fn commit_and_reply(&mut self, jobs: Vec<Job>) {
        match self.commit(&jobs) {
            Ok(outcomes) => jobs.into_iter().zip(outcomes).for_each(|(job, it)| drop(job.reply.send(Ok(it)))),
            Err(StoreError::Conflict | StoreError::DeckChanged) if jobs.len() > 1 => {
                jobs.into_iter().for_each(|job| self.commit_and_reply(vec![job]));
            }
            Err(cause) => jobs.into_iter().for_each(|job| drop(job.reply.send(Err(cause.clone())))),
        }
    }

    fn commit(&mut self, jobs: &[Job]) -> Result<Vec<Outcome>> {
        let changes_before = self.db.total_changes();
        let result = self.transact(jobs);
        let probed = jobs.iter().any(|job| matches!(job.change, Change::Probe));
        // A commit that changed nothing never reached the disk, and says nothing about it.
        let wrote = probed || self.db.total_changes() > changes_before;
        if wrote || result.is_err() {
            self.health.note(&result);
        }
        result
    }

    fn transact(&mut self, jobs: &[Job]) -> Result<Vec<Outcome>> {
        self.watch.check(&self.db)?;
        let db = self.db.transaction_with_behavior(TransactionBehavior::Immediate).map_err(failed)?;
        let (now, mut journal) = (SystemTime::UNIX_EPOCH.elapsed().map_or(0, millis), self.journal.begin());
        let jump = self.clock.jump_to(now);
        if let Some(jump) = jump {
            run_all(&db, &jump.move_stamps())?;
        }
        self.log_holds_erased |= jobs.iter().any(|job| matches!(job.change, Change::Erasing(..)));
        let outcomes = jobs.iter().map(|job| apply(&db, &mut journal, &job.change)).collect::<Result<_>>()?;
        journal.file(&db).and_then(|()| db.commit()).map_err(failed)?;
        journal.publish();
        self.clock.trust(now);
        jump.inspect(|jump| jump.log());
        self.watch.check(&self.db).map(|()| outcomes)
    }
}

fn apply(db: &Connection, journal: &mut JournalBatch, change: &Change) -> Result<Outcome> {
    match change {
        Change::Statements(changes) => run_all(db, changes),
        Change::Room(RoomCommit { statements, actions, ended, .. }) => {
            actions.iter().try_for_each(|&action| journal.append(db, action))?;
            ended.inspect(|&game| journal.end_game(game));
            run_all(db, statements)
        }
        Change::Erasing(changes, games) => {
            let erase = || journal.discard(db, games).map_err(failed).and_then(|()| run_all(db, changes));
            overwriting(db, erase).map_err(failed)?
        }
        Change::DeleteGames(changes, games) => {
            journal.discard(db, games).map_err(failed)?;
            run_all(db, changes)
        }
        Change::Probe => schema::stamp(db).map(|()| None).map_err(failed),
    }
}
