//! The journal: new actions go to the end of this one table, so that a commit writes one page however many games
//! moved. Later they are filed, which is to copy many of one game's at once into the table `actions`.
//!
//! The journal has no index, which would scatter the writes again. Memory holds what is not filed.

use std::{
    collections::{BTreeMap, HashMap},
    sync::{Arc, Mutex},
};

use flipshift_engine::record::Append;
use flipshift_host::{lock, store::StoreError};
use flipshift_protocol::GameId;
use rusqlite::{Connection, OptionalExtension, Result, Row, params_from_iter};

use super::statements::failed;
use crate::store::{
    database::count_actions,
    values::{EncodedAction, to_json},
};

/// Beyond this many unfiled actions, the games that have waited longest are filed, about as fast as actions come.
const MAX_UNFILED: usize = 16_384;

/// A game is also filed once this many rows follow its first, because a start reads them all.
const MAX_ROWS: RowId = 49_152;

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
struct Tail {
    first_row: RowId,
    first_number: u64,
    actions: Vec<EncodedAction>,
}

fn read_action(row: &Row) -> Result<EncodedAction> {
    Ok(EncodedAction { at_ms: row.get(0)?, json: row.get(1)? })
}

/// One row of the journal.
struct JournalRow {
    row: RowId,
    game: GameId,
    number: u64,
    entry: EncodedAction,
}

impl Tail {
    fn end(&self) -> u64 {
        self.first_number + self.actions.len() as u64
    }

    fn numbered(&self) -> impl Iterator<Item = (u64, &EncodedAction)> {
        (self.first_number..).zip(&self.actions)
    }
}

impl Unfiled {
    fn push(&mut self, JournalRow { row, game, number, entry }: JournalRow) {
        let begin = || {
            self.by_first_row.insert(row, game);
            Tail { first_row: row, first_number: number, actions: Vec::new() }
        };
        self.tails.entry(game).or_insert_with(begin).actions.push(entry);
        self.actions += 1;
    }

    fn remove(&mut self, game: GameId) {
        if let Some(tail) = self.tails.remove(&game) {
            self.by_first_row.remove(&tail.first_row);
            self.actions -= tail.actions.len();
        }
    }
}

impl Journal {
    /// Takes every row as unfiled, which is harmless for those that were filed.
    pub fn read(db: &Connection) -> Result<Self> {
        let mut unfiled = Unfiled::default();
        let mut query =
            db.prepare("SELECT at_ms, action, game, number, rowid FROM journal ORDER BY rowid")?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            let (game, entry) = (GameId(row.get(2)?), read_action(row)?);
            unfiled.push(JournalRow { row: row.get(4)?, game, number: row.get(3)?, entry });
        }
        Ok(Self(Arc::new(Mutex::new(unfiled))))
    }

    /// Gives the game's actions that may not be filed yet, with their numbers.
    pub fn tail(&self, game: GameId) -> Vec<(u64, EncodedAction)> {
        let unfiled = lock(&self.0);
        let tail = unfiled.tails.get(&game).into_iter().flat_map(Tail::numbered);
        tail.map(|(number, action)| (number, action.clone())).collect()
    }

    /// Counts the actions that a game has committed, without reading them.
    fn count(&self, db: &Connection, game: GameId) -> Result<u64> {
        if let Some(tail) = lock(&self.0).tails.get(&game) {
            return Ok(tail.end());
        }
        // SQLite takes `$1` as a name, and numbers it 1 because it is the first.
        db.prepare_cached(count_actions!())?.query_row([game.0], |row| row.get(0))
    }

    fn entry(&self, db: &Connection, game: GameId, number: u64) -> Result<Option<EncodedAction>> {
        let in_tail =
            |tail: &Tail| tail.actions.get(number.checked_sub(tail.first_number)? as usize).cloned();
        if let Some(entry) = lock(&self.0).tails.get(&game).and_then(in_tail) {
            return Ok(Some(entry));
        }
        let filed = "SELECT at_ms, action FROM actions WHERE game = ?1 AND number = ?2";
        db.prepare_cached(filed)?.query_row((game.0, number), read_action).optional()
    }

    pub fn begin(&self) -> JournalBatch<'_> {
        let (added, counts, to_file, discarded) = Default::default();
        JournalBatch { journal: self, added, counts, to_file, discarded }
    }
}

/// What one transaction does to the journal.
pub struct JournalBatch<'a> {
    journal: &'a Journal,
    added: Vec<JournalRow>,
    /// How many actions the games in `added` have now.
    counts: HashMap<GameId, u64>,
    to_file: Vec<GameId>,
    discarded: Vec<GameId>,
}

impl JournalBatch<'_> {
    /// Succeeds if the action follows the last one, or is the very one that is already there.
    pub fn append(&mut self, db: &Connection, append: Append) -> Result<(), StoreError> {
        let Append { game, index: number, timed } = append;
        let entry = EncodedAction { at_ms: timed.at_ms, json: to_json(&timed.action).into() };
        if number != self.count(db, game).map_err(failed)? {
            let repeated =
                self.added.iter().any(|it| (it.game, it.number, &it.entry) == (game, number, &entry))
                    || self.journal.entry(db, game, number).map_err(failed)? == Some(entry);
            return repeated.then_some(()).ok_or(StoreError::Conflict);
        }
        let insert = db.prepare_cached("INSERT INTO journal VALUES (?1, ?2, ?3, ?4)");
        let row =
            insert.map_err(failed)?.insert((game.0, number, entry.at_ms, &entry.json)).map_err(failed)?;
        self.added.push(JournalRow { row, game, number, entry });
        self.counts.insert(game, number + 1);
        Ok(())
    }

    fn count(&self, db: &Connection, game: GameId) -> Result<u64> {
        self.counts.get(&game).map_or_else(|| self.journal.count(db, game), |&count| Ok(count))
    }

    /// Files the game in this transaction, so that whoever sees its result sees all of it.
    pub fn end_game(&mut self, game: GameId) {
        self.to_file.push(game);
    }

    /// Takes out the rows of deleted games, which the next start would otherwise file again.
    pub fn discard(&mut self, db: &Connection, games: &[GameId]) -> Result<()> {
        if games.is_empty() {
            return Ok(());
        }
        let delete = format!("DELETE FROM journal WHERE game IN ({})", vec!["?"; games.len()].join(", "));
        db.execute(&delete, params_from_iter(games.iter().map(|game| game.0)))?;
        self.discarded.extend(games);
        Ok(())
    }

    /// Files the games that have ended and those that are due. It comes after every append.
    pub fn file(&mut self, db: &Connection) -> Result<()> {
        let unfiled = &*lock(&self.journal.0);
        let rows = || self.added.iter().map(|it| it.row);
        if let (Some(first), Some(last)) = (rows().min(), rows().max()) {
            let needed_from = self.choose_due(unfiled, last).unwrap_or(first);
            if (first - 1) / TRIM_EVERY != last / TRIM_EVERY {
                // Rows are deleted faster than they come, but never so many at once that moves wait.
                let most = 2 * (TRIM_EVERY + last - first);
                let trim = "DELETE FROM journal WHERE rowid < min(?1, (SELECT min(rowid) FROM journal) + ?2)";
                db.prepare_cached(trim)?.execute((needed_from, most))?;
            }
        }
        // An erasure may have deleted a game since its last move.
        let mut kept = Vec::new();
        for &game in &self.to_file {
            if db.prepare_cached("SELECT 1 FROM games WHERE id = ?1")?.exists([game.0])? {
                kept.push(game);
            }
        }
        kept.sort_unstable();
        let tail_of =
            |&game| unfiled.tails.get(&game).into_iter().flat_map(Tail::numbered).map(move |it| (game, it));
        let added = self.added.iter().map(|it| (it.game, (it.number, &it.entry)));
        let added = added.filter(|(game, _)| kept.binary_search(game).is_ok());
        for (game, (number, entry)) in kept.iter().flat_map(tail_of).chain(added) {
            let mut file = db.prepare_cached("INSERT OR IGNORE INTO actions VALUES (?1, ?2, ?3, ?4)")?;
            file.execute((game.0, number, entry.at_ms, &entry.json))?;
        }
        Ok(())
    }

    /// Picks from the games that have waited longest, and gives the first row of those that it leaves.
    fn choose_due(&mut self, unfiled: &Unfiled, last_row: RowId) -> Option<RowId> {
        let mut excess = unfiled.actions.saturating_sub(MAX_UNFILED).min(2 * self.added.len());
        for (&row, &game) in unfiled.by_first_row.iter().filter(|(_, game)| !self.discarded.contains(game)) {
            if excess == 0 && last_row - row < MAX_ROWS {
                return Some(row);
            }
            excess = excess.saturating_sub(unfiled.tails[&game].actions.len());
            self.to_file.push(game);
        }
        None
    }

    /// Shows the changes to readers. Call this once the transaction has committed.
    pub fn publish(self) {
        let mut unfiled = lock(&self.journal.0);
        // Discarded games go first, because new rows may have taken the numbers of their rows.
        self.discarded.into_iter().for_each(|game| unfiled.remove(game));
        self.added.into_iter().for_each(|it| unfiled.push(it));
        self.to_file.into_iter().for_each(|game| unfiled.remove(game));
    }
}
