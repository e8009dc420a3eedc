//! The thread that writes. Whatever queues up during one commit goes into the next, so a busy
//! server shares each sync between many rooms and a lone move waits for nothing.

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError},
    thread::sleep,
    time::{Duration, Instant},
};

use flipshift_engine::record::{GameRecord, PlayerId, RoomWrite};
use flipshift_protocol::RoomCode;
use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;

use super::{
    columns::{EXPIRED, Json, cutoffs, now},
    history,
    journal::{Draft, Journal},
    schema,
};
use crate::{
    config::Lifetimes,
    store::{StoreError, TokenHash, Trouble},
};

/// While writes fail, how often the disk is tried unasked, so that an idle server reports its recovery.
const PROBE_EVERY: Duration = Duration::from_secs(1);

/// A sync costs more CPU than all else in a move. So after a commit that several rooms have shared,
/// the next starts no sooner than this.
const BUSY_COMMIT_EVERY: Duration = Duration::from_millis(7);

/// SQLite would fold its log into the database seldom, at length, and inside a commit that moves
/// are waiting for. This often and between commits, it fits into the pause above.
const COMMITS_A_CHECKPOINT: u64 = 64;

const ROOMS_DELETED_AT_ONCE: usize = 200;

pub enum Change {
    AddPlayer(PlayerId, TokenHash),
    Room(RoomWrite),
    Touch(Vec<RoomCode>),
    DeleteSomeExpired,
    Probe,
}

pub struct Job {
    pub change: Change,
    pub reply: oneshot::Sender<Result<(), StoreError>>,
}

pub struct Writer {
    db: Connection,
    journal: Journal,
    lifetimes: Lifetimes,
    trouble: Trouble,
}

impl Writer {
    pub fn new(db: Connection, journal: Journal, lifetimes: Lifetimes, trouble: Trouble) -> Self {
        Self { db, journal, lifetimes, trouble }
    }

    /// Works until it is sent `None` or its queue closes, and then gives the connection back.
    pub fn run(mut self, queue: &Receiver<Option<Job>>) -> Connection {
        let mut batch = Vec::new();
        for commits in 1_u64.. {
            let patience = if self.trouble.get().is_some() { PROBE_EVERY } else { Duration::MAX };
            let first = match queue.recv_timeout(patience) {
                Ok(job) => job,
                Err(RecvTimeoutError::Timeout) => {
                    Some(Job { change: Change::Probe, reply: oneshot::channel().0 })
                }
                Err(RecvTimeoutError::Disconnected) => None,
            };
            batch.push(first);
            batch.extend(queue.try_iter());
            let stop = batch.iter().any(Option::is_none);
            let (started, shared) = (Instant::now(), batch.len() > 1);
            self.commit_and_reply(batch.drain(..).flatten().collect());
            if stop {
                break;
            }
            if commits % COMMITS_A_CHECKPOINT == 0 {
                // If it fails, the log keeps everything, and the next commit shows any trouble with the disk.
                self.db.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(())).ok();
            }
            if shared {
                sleep(BUSY_COMMIT_EVERY.saturating_sub(started.elapsed()));
            }
        }
        self.db
    }

    fn commit_and_reply(&mut self, jobs: Vec<Job>) {
        let result = self.commit(&jobs);
        let blame_one = result == Err(StoreError::Conflict) && jobs.len() > 1;
        for job in jobs {
            if blame_one {
                self.commit_and_reply(vec![job]);
            } else {
                job.reply.send(result.clone()).ok();
            }
        }
    }

    fn commit(&mut self, jobs: &[Job]) -> Result<(), StoreError> {
        let changes_before = self.db.total_changes();
        let result = self.transact(jobs);
        let probed = jobs.iter().any(|job| matches!(job.change, Change::Probe));
        // A commit that changed nothing never reached the disk, and says nothing about it.
        let wrote = probed || self.db.total_changes() > changes_before;
        if wrote || result.is_err() {
            self.trouble.note(&result);
        }
        result
    }

    fn transact(&mut self, jobs: &[Job]) -> Result<(), StoreError> {
        let db = self.db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let (now, mut draft) = (now(), self.journal.begin());
        for job in jobs {
            apply(&db, &mut draft, &job.change, now, self.lifetimes)?;
        }
        draft.file(&db)?;
        db.commit()?;
        draft.publish();
        Ok(())
    }
}

fn apply(
    db: &Connection,
    journal: &mut Draft,
    change: &Change,
    now: u64,
    lifetimes: Lifetimes,
) -> Result<(), StoreError> {
    match change {
        Change::AddPlayer(id, token) => {
            db.prepare_cached("INSERT INTO players VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING")?
                .execute((token.0, id.0.to_be_bytes(), now))?;
        }
        Change::Room(write) => {
            if let Some(room) = &write.room {
                db.prepare_cached(
                    "INSERT INTO rooms VALUES (?1, ?2, ?3, ?4)
                     ON CONFLICT DO UPDATE SET record = ?2, started = ?3, visited_at = ?4",
                )?
                .execute((write.code.as_str(), Json(room), room.round > 0, now))?;
            }
            if let Some(game) = &write.game {
                save_game(db, game, now)?;
                if game.result.is_some() {
                    journal.end_game(game.id);
                }
            }
            write.actions.iter().try_for_each(|&action| journal.append(db, action))?;
        }
        Change::Touch(rooms) => {
            let mut touch = db.prepare_cached("UPDATE rooms SET visited_at = ?2 WHERE code = ?1")?;
            for code in rooms {
                touch.execute((code.as_str(), now))?;
            }
        }
        Change::DeleteSomeExpired => {
            let some = format!("SELECT rowid FROM rooms WHERE {EXPIRED} LIMIT {ROOMS_DELETED_AT_ONCE}");
            db.execute(&format!("DELETE FROM rooms WHERE rowid IN ({some})"), cutoffs(lifetimes))?;
        }
        Change::Probe => schema::stamp(db)?,
    }
    Ok(())
}

fn save_game(db: &Connection, game: &GameRecord, now: u64) -> rusqlite::Result<()> {
    let finished_at = game.result.as_ref().map(|_| now);
    let changed = db
        .prepare_cached(
            "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
             ON CONFLICT DO UPDATE SET players = ?4, finished_at = ?8, result = ?9 WHERE result IS NULL",
        )?
        .execute((
            game.id.0,
            game.rules_version,
            Json(&game.settings),
            Json(&game.players),
            game.first_mover,
            game.seed.expose(),
            now,
            finished_at,
            game.result.as_ref().map(Json),
        ))?;
    // A finished game is never changed again, so a write that is repeated counts it once.
    if changed > 0 { history::add(db, game) } else { Ok(()) }
}
