//! The thread that writes. Whatever queues up during one commit goes into the next, so a busy
//! server shares each sync between many rooms and a lone move waits for nothing.

use std::{
    sync::{
        Arc, Mutex,
        mpsc::{Receiver, RecvTimeoutError},
    },
    thread::sleep,
    time::{Duration, Instant},
};

use flipshift_engine::record::{GameRecord, PlayerId, RoomRecord, RoomWrite};
use flipshift_protocol::{DeckId, GameId, RoomCode};
use rusqlite::{Connection, TransactionBehavior, config::DbConfig};
use tokio::sync::oneshot;

use super::{
    columns::{Json, now},
    expiry,
    guard::Guard,
    history,
    journal::{Draft, Journal},
    schema, statements,
};
use crate::{
    lock,
    store::{
        StoreError, TokenHash, calendar::Calendar, dump::Cell, statements::Transaction, trouble::Trouble,
    },
};

/// How often an idle server looks at its files. While writes fail it also tries the disk, so that it
/// reports its recovery.
const LOOK_EVERY: Duration = Duration::from_secs(1);

/// A sync costs more CPU than all else in a move. So after a commit that several rooms have shared,
/// the next starts no sooner than this.
const BUSY_COMMIT_EVERY: Duration = Duration::from_millis(7);

/// SQLite would fold its log into the database seldom, at length, and inside a commit that moves
/// are waiting for. This often and between commits, it fits into the pause above.
const COMMITS_A_CHECKPOINT: u64 = 64;

pub enum Change {
    AddPlayer(PlayerId, TokenHash),
    Room(RoomWrite),
    Touch(Vec<RoomCode>),
    /// Leaves the games of those that it deleted.
    DeleteSomeRooms(Arc<Mutex<Vec<Option<String>>>>),
    DeleteSomeOf(Vec<GameId>),
    /// Leaves whether its condition held.
    Transaction(Transaction, Arc<Mutex<bool>>),
    Statement(&'static str, Vec<Cell>),
    Probe,
}

pub struct Job {
    pub change: Change,
    pub reply: oneshot::Sender<Result<(), StoreError>>,
}

pub struct Writer {
    /// Before the guard, whose claim must outlast it.
    pub db: Connection,
    pub guard: Guard,
    pub journal: Journal,
    pub calendar: Arc<Calendar>,
    pub trouble: Trouble,
    /// The log keeps earlier copies of pages until it is emptied.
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
            if commits % COMMITS_A_CHECKPOINT == 0 && self.guard.is_intact() {
                // If it fails, the log keeps everything, and the next commit shows any trouble with the disk.
                self.db.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(())).ok();
                self.scrub_log();
            }
            if shared {
                sleep(BUSY_COMMIT_EVERY.saturating_sub(started.elapsed()));
            }
        }
        if !self.guard.is_intact() {
            self.db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).ok();
        }
    }

    fn next(&mut self, queue: &Receiver<Option<Job>>) -> Option<Job> {
        loop {
            match queue.recv_timeout(LOOK_EVERY) {
                Ok(job) => return job,
                Err(RecvTimeoutError::Disconnected) => return None,
                Err(_) if self.trouble.get().is_none() && self.guard.check(&self.db).is_ok() => {
                    self.scrub_log()
                }
                Err(_) => return Some(Job { change: Change::Probe, reply: oneshot::channel().0 }),
            }
        }
    }

    /// If it fails, it is tried again the next time.
    fn scrub_log(&mut self) {
        self.log_holds_erased |= self.guard.was_visited();
        if self.log_holds_erased {
            self.log_holds_erased = self.guard.empty_log(&self.db) != Ok(true);
        }
    }

    fn commit_and_reply(&mut self, jobs: Vec<Job>) {
        let result = self.commit(&jobs);
        let blame_one =
            matches!(result, Err(StoreError::Conflict | StoreError::DeckChanged)) && jobs.len() > 1;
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
        self.guard.check(&self.db)?;
        let db = self.db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let (now, mut draft) = (now(), self.journal.begin());
        let leap = self.calendar.leap_to(now);
        if let Some(leap) = leap {
            expiry::follow(&db, leap, now)?;
        }
        for job in jobs {
            self.log_holds_erased |= matches!(job.change, Change::Transaction(..));
            apply(&db, &mut draft, &job.change, now, &self.calendar)?;
        }
        draft.file(&db)?;
        db.commit()?;
        draft.publish();
        self.calendar.believe(now);
        leap.inspect(|leap| leap.report());
        self.guard.check(&self.db)
    }
}

fn apply(
    db: &Connection,
    journal: &mut Draft,
    change: &Change,
    now: i64,
    calendar: &Calendar,
) -> Result<(), StoreError> {
    match change {
        Change::AddPlayer(id, token) => {
            db.prepare_cached("INSERT INTO players VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING")?
                .execute((token.0, id.0.to_be_bytes(), now))?;
        }
        Change::Room(write) => {
            if let Some(room) = &write.room {
                save_room(db, write.code, room, now)?;
            }
            if let Some(game) = &write.game {
                save_game(db, game, now)?;
                if game.result.is_some() {
                    journal.end_game(game.id);
                }
            }
            write.actions.iter().try_for_each(|&action| journal.append(db, action))?;
            if let Some(report) = &write.report
                && !statements::report(db, report)?
            {
                return Err(StoreError::Conflict);
            }
        }
        Change::Touch(rooms) => {
            let mut touch = db.prepare_cached("UPDATE rooms SET visited_at = ?2 WHERE code = ?1")?;
            for code in rooms {
                touch.execute((code.as_str(), now))?;
            }
        }
        Change::DeleteSomeRooms(games) => {
            *lock(games) = expiry::delete_some_rooms(db, calendar.cutoffs(now))?
        }
        Change::DeleteSomeOf(games) => expiry::delete_some_of(db, journal, games)?,
        Change::Transaction(transaction, held) => *lock(held) = statements::transact(db, transaction)?,
        Change::Statement(sql, values) => _ = statements::execute(db, sql, values)?,
        Change::Probe => schema::stamp(db)?,
    }
    Ok(())
}

fn require_latest(db: &Connection, deck: DeckId) -> Result<(), StoreError> {
    let is_latest = db.prepare_cached("SELECT 1 FROM decks WHERE latest = ?1")?.exists([deck.to_string()])?;
    if is_latest { Ok(()) } else { Err(StoreError::DeckChanged) }
}

fn save_room(db: &Connection, code: RoomCode, room: &RoomRecord, now: i64) -> Result<(), StoreError> {
    let (game, deck) = (room.game.map(String::from), room.chosen_deck().map(String::from));
    if let Some(chosen) = room.chosen_deck()
        && !db
            .prepare_cached("SELECT 1 FROM rooms WHERE code = ?1 AND deck = ?2")?
            .exists((code.as_str(), &deck))?
    {
        require_latest(db, chosen)?;
    }
    db.prepare_cached(
        "INSERT INTO rooms VALUES (?1, ?2, ?3, ?4, ?5, ?6)
         ON CONFLICT DO UPDATE SET record = ?2, started = ?3, visited_at = ?4, game = ?5, deck = ?6",
    )?
    .execute((code.as_str(), Json(room), room.round > 0, now, game, deck))?;
    Ok(())
}

fn save_game(db: &Connection, game: &GameRecord, now: i64) -> Result<(), StoreError> {
    // An attempt has the pairs that its challenge drew.
    if let Some(deck) = game.settings.deck().filter(|_| game.challenge.is_none())
        && !db.prepare_cached("SELECT 1 FROM games WHERE id = ?1")?.exists([game.id.0])?
    {
        require_latest(db, deck)?;
    }
    let finished_at = game.result.as_ref().map(|_| now);
    let changed = db
        .prepare_cached(
            "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)
             ON CONFLICT DO UPDATE SET players = ?4, finished_at = ?8, result = ?9 WHERE result IS NULL",
        )?
        .execute((
            game.id.0,
            game.rules_version,
            Json(game.terms()),
            Json(&game.players),
            game.first_mover,
            game.seed.expose(),
            now,
            finished_at,
            game.result.as_ref().map(Json),
            game.settings.deck().map(String::from),
        ))?;
    // A finished game is never changed again, so a write that is repeated counts it once.
    if changed > 0 { Ok(history::add(db, game)?) } else { Ok(()) }
}
