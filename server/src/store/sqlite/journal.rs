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
use rusqlite::{Connection, OptionalExtension, Result, Row, params_from_iter};

use super::columns::parsed;
use crate::{
    lock,
    store::{StoreError, statements::from_json},
};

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
    actions: Vec<Entry>,
}

#[derive(Clone, PartialEq)]
struct Entry {
    at_ms: u64,
    json: Arc<str>,
}

impl Entry {
    fn new(TimedAction { at_ms, action }: TimedAction) -> Self {
        Self { at_ms, json: serde_json::to_string(&action).expect("actions have only string keys").into() }
    }

    fn read(row: &Row) -> Result<Self> {
        Ok(Self { at_ms: row.get(0)?, json: row.get(1)? })
    }
}

/// One row of the journal.
struct Line {
    row: RowId,
    game: GameId,
    number: u64,
    entry: Entry,
}

impl Tail {
    fn end(&self) -> u64 {
        self.first_number + self.actions.len() as u64
    }

    fn numbered(&self) -> impl Iterator<Item = (u64, &Entry)> {
        (self.first_number..).zip(&self.actions)
    }
}

impl Unfiled {
    fn push(&mut self, Line { row, game, number, entry }: Line) {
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
            let (game, entry) = (GameId(row.get(2)?), Entry::read(row)?);
            unfiled.push(Line { row: row.get(4)?, game, number: row.get(3)?, entry });
        }
        Ok(Self(Arc::new(Mutex::new(unfiled))))
    }

    /// All that a game has committed. A reader must not be in a transaction, which could be older
    /// than the filing that took a tail away.
    pub fn actions(&self, db: &Connection, game: GameId) -> Result<Vec<TimedAction>, StoreError> {
        let tail = lock(&self.0).tails.get(&game).cloned();
        let mut actions = db
            .prepare_cached("SELECT at_ms, action FROM actions WHERE game = ?1 ORDER BY number")?
            .query_and_then([game.0], |row| Ok(TimedAction { at_ms: row.get(0)?, action: parsed(row, 1)? }))?
            .collect::<Result<Vec<_>, StoreError>>()?;
        let filed = actions.len() as u64;
        for (_, entry) in tail.iter().flat_map(Tail::numbered).filter(|&(number, _)| number >= filed) {
            actions.push(TimedAction { at_ms: entry.at_ms, action: from_json(&entry.json)? });
        }
        Ok(actions)
    }

    /// How many actions a game has committed, found without reading them.
    pub fn count(&self, db: &Connection, game: GameId) -> Result<u64> {
        if let Some(tail) = lock(&self.0).tails.get(&game) {
            return Ok(tail.end());
        }
        let last = "SELECT number + 1 FROM actions WHERE game = ?1 ORDER BY number DESC LIMIT 1";
        Ok(db.prepare_cached(last)?.query_row([game.0], |row| row.get(0)).optional()?.unwrap_or(0))
    }

    fn entry(&self, db: &Connection, game: GameId, number: u64) -> Result<Option<Entry>> {
        let in_tail =
            |tail: &Tail| tail.actions.get(number.checked_sub(tail.first_number)? as usize).cloned();
        if let Some(entry) = lock(&self.0).tails.get(&game).and_then(in_tail) {
            return Ok(Some(entry));
        }
        let filed = "SELECT at_ms, action FROM actions WHERE game = ?1 AND number = ?2";
        db.prepare_cached(filed)?.query_row((game.0, number), Entry::read).optional()
    }

    pub fn begin(&self) -> Draft<'_> {
        Draft {
            journal: self,
            added: Vec::new(),
            counts: HashMap::new(),
            to_file: Vec::new(),
            discarded: Vec::new(),
        }
    }
}

/// What one transaction does to the journal.
pub struct Draft<'a> {
    journal: &'a Journal,
    added: Vec<Line>,
    /// How many actions the games in `added` have now.
    counts: HashMap<GameId, u64>,
    to_file: Vec<GameId>,
    discarded: Vec<GameId>,
}

impl Draft<'_> {
    /// Succeeds if the action follows the last one, or is the very one that is already there.
    pub fn append(&mut self, db: &Connection, append: Append) -> Result<(), StoreError> {
        let (game, number, entry) = (append.game, append.index, Entry::new(append.timed));
        if number != self.count(db, game)? {
            let repeated =
                self.added.iter().any(|it| (it.game, it.number, &it.entry) == (game, number, &entry))
                    || self.journal.entry(db, game, number)? == Some(entry);
            return repeated.then_some(()).ok_or(StoreError::Conflict);
        }
        let mut insert = db.prepare_cached("INSERT INTO journal VALUES (?1, ?2, ?3, ?4)")?;
        let row = insert.insert((game.0, number, entry.at_ms, &entry.json))?;
        self.added.push(Line { row, game, number, entry });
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

    /// Takes out games that are deleted, or the next start would file their rows again.
    pub fn discard(&mut self, db: &Connection, games: Vec<GameId>) -> Result<()> {
        if !games.is_empty() {
            let delete = format!("DELETE FROM journal WHERE game IN ({})", vec!["?"; games.len()].join(", "));
            db.execute(&delete, params_from_iter(games.iter().map(|game| game.0)))?;
            self.discarded.extend(games);
        }
        Ok(())
    }

    /// Files the games that have ended and those that are due. It comes after every append.
    pub fn file(&mut self, db: &Connection) -> Result<()> {
        let unfiled = &*lock(&self.journal.0);
        let rows = || self.added.iter().map(|line| line.row);
        if let (Some(first), Some(last)) = (rows().min(), rows().max()) {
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
        let added = self.added.iter().map(|line| (line.game, (line.number, &line.entry)));
        let added = added.filter(|(game, _)| self.to_file.binary_search(game).is_ok());
        for (game, (number, entry)) in self.to_file.iter().flat_map(tail_of).chain(added) {
            let mut file = db.prepare_cached("INSERT OR IGNORE INTO actions VALUES (?1, ?2, ?3, ?4)")?;
            file.execute((game.0, number, entry.at_ms, &entry.json))?;
        }
        Ok(())
    }

    /// Picks from the games that have waited longest, and gives the first row of those that it leaves.
    fn choose_due(&mut self, unfiled: &Unfiled, last_row: RowId) -> Option<RowId> {
        let mut excess = unfiled.actions.saturating_sub(MOST_UNFILED).min(2 * self.added.len());
        for (&row, &game) in unfiled.by_first_row.iter().filter(|(_, game)| !self.discarded.contains(game)) {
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
        // First, because new rows may have taken the numbers of theirs.
        self.discarded.into_iter().for_each(|game| unfiled.remove(game));
        self.added.into_iter().for_each(|line| unfiled.push(line));
        self.to_file.into_iter().for_each(|game| unfiled.remove(game));
    }
}
