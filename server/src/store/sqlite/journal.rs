//! New actions go to the end of one table, so that a commit writes one page however many games
//! moved. Later they are filed under their games, many of a game's at once.
//!
//! The journal has no index, which would scatter the writes again. Memory holds what is not filed.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use flipshift_protocol::GameId;
use rusqlite::{Connection, Result, Row};

use super::columns::Json;
use crate::{
    games::TimedAction,
    lock,
    store::{Append, StoreError},
};

/// A longer journal files more actions at once, but takes more memory and longer to read at start.
const ROWS_KEPT: i64 = 32_768;

const ROWS_TRIMMED_AT_ONCE: i64 = 128;

/// The latest actions of each game that has some in the journal. It changes only after a commit.
#[derive(Clone)]
pub struct Journal(Arc<Mutex<Tails>>);

type Tails = HashMap<GameId, Tail>;

#[derive(Clone)]
struct Tail {
    /// The number of the first of `actions`.
    first: u64,
    actions: Vec<TimedAction>,
}

impl Tail {
    fn end(&self) -> u64 {
        self.first + self.actions.len() as u64
    }

    fn numbered(&self) -> impl Iterator<Item = (u64, TimedAction)> {
        (self.first..).zip(self.actions.iter().copied())
    }
}

fn push(tails: &mut Tails, Append { game, index, timed }: Append) {
    tails.entry(game).or_insert(Tail { first: index, actions: Vec::new() }).actions.push(timed);
}

fn timed_action(row: &Row) -> Result<TimedAction> {
    Ok(TimedAction { at_ms: row.get(0)?, action: row.get::<_, Json<_>>(1)?.0 })
}

impl Journal {
    pub fn read(db: &Connection) -> Result<Self> {
        let mut tails = Tails::new();
        let mut rows = db.prepare("SELECT at_ms, action, game, number FROM journal ORDER BY rowid")?;
        let append = |row: &Row| {
            Ok(Append { game: GameId(row.get(2)?), index: row.get(3)?, timed: timed_action(row)? })
        };
        for append in rows.query_map([], append)? {
            push(&mut tails, append?);
        }
        Ok(Self(Arc::new(Mutex::new(tails))))
    }

    /// All that a game has committed. A reader must not be in a transaction, which could be older
    /// than the filing that took a tail away.
    pub fn actions(&self, db: &Connection, game: GameId) -> Result<Vec<TimedAction>> {
        let tail = lock(&self.0).get(&game).cloned();
        let mut actions: Vec<TimedAction> = db
            .prepare_cached("SELECT at_ms, action FROM actions WHERE game = ?1 ORDER BY number")?
            .query_map([game.0], timed_action)?
            .collect::<Result<_>>()?;
        let filed = actions.len() as u64;
        let unfiled = tail.iter().flat_map(Tail::numbered).filter(|&(number, _)| number >= filed);
        actions.extend(unfiled.map(|(_, timed)| timed));
        Ok(actions)
    }

    pub fn begin(&self) -> Draft<'_> {
        Draft { journal: self, added: Tails::new(), to_file: Vec::new(), trim_through: None }
    }
}

/// What one transaction does to the journal.
pub struct Draft<'a> {
    journal: &'a Journal,
    added: Tails,
    to_file: Vec<GameId>,
    trim_through: Option<i64>,
}

impl Draft<'_> {
    /// Succeeds if the action follows the last one, or is the very one that is already there.
    pub fn append(&mut self, db: &Connection, append: Append) -> Result<(), StoreError> {
        let Append { game, index, timed } = append;
        if index != self.count(db, game)? {
            let mut stored = self.journal.actions(db, game)?;
            stored.extend(self.added.get(&game).into_iter().flat_map(|tail| &tail.actions));
            return (stored.get(index as usize) == Some(&timed)).then_some(()).ok_or(StoreError::Conflict);
        }
        let row = db.prepare_cached("INSERT INTO journal VALUES (?1, ?2, ?3, ?4)")?.insert((
            game.0,
            index,
            timed.at_ms,
            Json(timed.action),
        ))?;
        if row > ROWS_KEPT && row % ROWS_TRIMMED_AT_ONCE == 0 {
            self.trim_through = Some(row - ROWS_KEPT);
        }
        push(&mut self.added, append);
        Ok(())
    }

    fn count(&self, db: &Connection, game: GameId) -> Result<u64> {
        let known = self.added.get(&game).map(Tail::end);
        match known.or_else(|| lock(&self.journal.0).get(&game).map(Tail::end)) {
            Some(count) => Ok(count),
            None => db
                .prepare_cached("SELECT coalesce(max(number) + 1, 0) FROM actions WHERE game = ?1")?
                .query_row([game.0], |row| row.get(0)),
        }
    }

    /// Files the game in this transaction, so that whoever sees its result sees all of it.
    pub fn end_game(&mut self, game: GameId) {
        self.to_file.push(game);
    }

    /// Files the games that have ended and those whose rows are trimmed. It comes after every append.
    pub fn file(&mut self, db: &Connection) -> Result<()> {
        let tails = lock(&self.journal.0);
        let tails_of = |game| [tails.get(&game), self.added.get(&game)].into_iter().flatten();
        if let Some(row) = self.trim_through {
            let mut trim =
                db.prepare_cached("DELETE FROM journal WHERE rowid <= ?1 RETURNING game, number")?;
            for trimmed in trim.query_map([row], |row| Ok((GameId(row.get(0)?), row.get::<_, u64>(1)?)))? {
                let (game, number) = trimmed?;
                if tails_of(game).any(|tail| tail.first <= number) {
                    self.to_file.push(game);
                }
            }
        }
        self.to_file.sort_unstable();
        self.to_file.dedup();
        for &game in &self.to_file {
            // After a restart, a tail also holds rows that were filed before.
            let mut file = db.prepare_cached("INSERT OR IGNORE INTO actions VALUES (?1, ?2, ?3, ?4)")?;
            for (number, timed) in tails_of(game).flat_map(Tail::numbered) {
                file.execute((game.0, number, timed.at_ms, Json(timed.action)))?;
            }
        }
        Ok(())
    }

    /// Once the transaction has committed.
    pub fn publish(self) {
        let mut tails = lock(&self.journal.0);
        for (game, added) in self.added {
            tails.entry(game).and_modify(|tail| tail.actions.extend(&added.actions)).or_insert(added);
        }
        for game in self.to_file {
            tails.remove(&game);
        }
    }
}
