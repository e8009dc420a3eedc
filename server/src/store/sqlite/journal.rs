//! New actions go to the end of one table, so that a commit writes one page however many games
//! moved. Later they are filed under their games, many of a game's at once.
//!
//! The journal has no index, which would scatter the writes again. Memory holds what is not filed.

use std::{
    collections::{BTreeMap, HashMap},
    sync::{Arc, Mutex},
};

use flipshift_engine::{games::TimedAction, record::Append};
use flipshift_protocol::GameId;
use rusqlite::{Connection, Result, Row};

use super::columns::Json;
use crate::{lock, store::StoreError};

/// Beyond this, the games that have waited longest are filed, about as fast as actions come.
const MOST_UNFILED: usize = 16_384;

/// A game is also filed once this many rows follow its first, because a start reads them all.
const MOST_ROWS: RowId = 49_152;

/// Filed rows are deleted after every so many new ones.
const TRIM_EVERY: RowId = 128;

type RowId = i64;

/// What has been committed to the journal and not filed.
#[derive(Clone)]
pub struct Journal(Arc<Mutex<Unfiled>>);

#[derive(Default)]
struct Unfiled {
    tails: HashMap<GameId, Tail>,
    by_first_row: BTreeMap<RowId, GameId>,
    actions: usize,
}

/// The latest actions of one game.
#[derive(Clone)]
struct Tail {
    first_row: RowId,
    first_number: u64,
    actions: Vec<TimedAction>,
}

impl Tail {
    fn end(&self) -> u64 {
        self.first_number + self.actions.len() as u64
    }

    fn numbered(&self) -> impl Iterator<Item = (u64, TimedAction)> {
        (self.first_number..).zip(self.actions.iter().copied())
    }
}

impl Unfiled {
    fn push(&mut self, row: RowId, Append { game, index, timed }: Append) {
        let begin = || {
            self.by_first_row.insert(row, game);
            Tail { first_row: row, first_number: index, actions: Vec::new() }
        };
        self.tails.entry(game).or_insert_with(begin).actions.push(timed);
        self.actions += 1;
    }

    fn remove(&mut self, game: GameId) {
        if let Some(tail) = self.tails.remove(&game) {
            self.by_first_row.remove(&tail.first_row);
            self.actions -= tail.actions.len();
        }
    }
}

fn timed_action(row: &Row) -> Result<TimedAction> {
    Ok(TimedAction { at_ms: row.get(0)?, action: row.get::<_, Json<_>>(1)?.0 })
}

impl Journal {
    /// Takes every row as unfiled, which is harmless for those that were filed.
    pub fn read(db: &Connection) -> Result<Self> {
        let mut unfiled = Unfiled::default();
        let mut query =
            db.prepare("SELECT at_ms, action, game, number, rowid FROM journal ORDER BY rowid")?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            let append = Append { game: GameId(row.get(2)?), index: row.get(3)?, timed: timed_action(row)? };
            unfiled.push(row.get(4)?, append);
        }
        Ok(Self(Arc::new(Mutex::new(unfiled))))
    }

    /// All that a game has committed. A reader must not be in a transaction, which could be older
    /// than the filing that took a tail away.
    pub fn actions(&self, db: &Connection, game: GameId) -> Result<Vec<TimedAction>> {
        let tail = lock(&self.0).tails.get(&game).cloned();
        let mut actions: Vec<TimedAction> = db
            .prepare_cached("SELECT at_ms, action FROM actions WHERE game = ?1 ORDER BY number")?
            .query_map([game.0], timed_action)?
            .collect::<Result<_>>()?;
        let filed = actions.len() as u64;
        let unfiled = tail.iter().flat_map(Tail::numbered).filter(|&(number, _)| number >= filed);
        actions.extend(unfiled.map(|(_, timed)| timed));
        Ok(actions)
    }

    /// How many actions a game has committed, found without reading them.
    pub fn count(&self, db: &Connection, game: GameId) -> Result<u64> {
        let unfiled = lock(&self.0).tails.get(&game).map(Tail::end);
        let filed = "SELECT coalesce(max(number) + 1, 0) FROM actions WHERE game = ?1";
        unfiled.map_or_else(|| db.prepare_cached(filed)?.query_row([game.0], |row| row.get(0)), Ok)
    }

    pub fn begin(&self) -> Draft<'_> {
        Draft { journal: self, added: Vec::new(), counts: HashMap::new(), to_file: Vec::new() }
    }
}

/// What one transaction does to the journal.
pub struct Draft<'a> {
    journal: &'a Journal,
    added: Vec<(RowId, Append)>,
    /// How many actions the games in `added` have now.
    counts: HashMap<GameId, u64>,
    to_file: Vec<GameId>,
}

impl Draft<'_> {
    /// Succeeds if the action follows the last one, or is the very one that is already there.
    pub fn append(&mut self, db: &Connection, append: Append) -> Result<(), StoreError> {
        let Append { game, index, timed } = append;
        if index != self.count(db, game)? {
            let repeated = self.added.iter().any(|(_, earlier)| *earlier == append)
                || self.journal.actions(db, game)?.get(index as usize) == Some(&timed);
            return repeated.then_some(()).ok_or(StoreError::Conflict);
        }
        let mut insert = db.prepare_cached("INSERT INTO journal VALUES (?1, ?2, ?3, ?4)")?;
        self.added.push((insert.insert((game.0, index, timed.at_ms, Json(timed.action)))?, append));
        self.counts.insert(game, index + 1);
        Ok(())
    }

    fn count(&self, db: &Connection, game: GameId) -> Result<u64> {
        self.counts.get(&game).map_or_else(|| self.journal.count(db, game), |&count| Ok(count))
    }

    /// Files the game in this transaction, so that whoever sees its result sees all of it.
    pub fn end_game(&mut self, game: GameId) {
        self.to_file.push(game);
    }

    /// Files the games that have ended and those that are due. It comes after every append.
    pub fn file(&mut self, db: &Connection) -> Result<()> {
        let unfiled = &*lock(&self.journal.0);
        if let (Some(&(first, _)), Some(&(last, _))) = (self.added.first(), self.added.last()) {
            let needed_from = self.choose_due(unfiled, last).unwrap_or(first);
            if (first - 1) / TRIM_EVERY != last / TRIM_EVERY {
                // Faster than rows come, but never so many that moves wait for it.
                let most = 2 * (TRIM_EVERY + last - first);
                let trim = "DELETE FROM journal WHERE rowid < min(?1, (SELECT min(rowid) FROM journal) + ?2)";
                db.prepare_cached(trim)?.execute((needed_from, most))?;
            }
        }
        self.to_file.sort_unstable();
        let tail_of =
            |&game| unfiled.tails.get(&game).into_iter().flat_map(Tail::numbered).map(move |it| (game, it));
        let added = self.added.iter().map(|(_, it)| (it.game, (it.index, it.timed)));
        let added = added.filter(|(game, _)| self.to_file.binary_search(game).is_ok());
        for (game, (number, timed)) in self.to_file.iter().flat_map(tail_of).chain(added) {
            let mut file = db.prepare_cached("INSERT OR IGNORE INTO actions VALUES (?1, ?2, ?3, ?4)")?;
            file.execute((game.0, number, timed.at_ms, Json(timed.action)))?;
        }
        Ok(())
    }

    /// Picks from the games that have waited longest, and gives the first row of those that it leaves.
    fn choose_due(&mut self, unfiled: &Unfiled, last_row: RowId) -> Option<RowId> {
        let mut excess = unfiled.actions.saturating_sub(MOST_UNFILED).min(2 * self.added.len());
        for (&row, &game) in &unfiled.by_first_row {
            if excess == 0 && last_row - row < MOST_ROWS {
                return Some(row);
            }
            excess = excess.saturating_sub(unfiled.tails[&game].actions.len());
            self.to_file.push(game);
        }
        None
    }

    /// Once the transaction has committed.
    pub fn publish(self) {
        let mut unfiled = lock(&self.journal.0);
        self.added.into_iter().for_each(|(row, append)| unfiled.push(row, append));
        self.to_file.into_iter().for_each(|game| unfiled.remove(game));
    }
}
