//! The statements by which rooms age and go, and their unfinished games with them.

use flipshift_protocol::GameId;
use rusqlite::{Connection, Result};

use super::{columns::EXPIRED, journal::Draft};
use crate::store::calendar::Leap;

/// These two keep a commit short for the moves that share it.
const ROOMS_DELETED_AT_ONCE: usize = 200;
const ACTIONS_DELETED_AT_ONCE: usize = 2000;

const ROWS_READ_AT_ONCE: usize = 2000;

pub fn latest_visit(db: &Connection) -> Result<Option<i64>> {
    // For each half of the index, which is then not scanned.
    let latest = "SELECT max(at) FROM (SELECT max(visited_at) AS at FROM rooms WHERE started = 0
                  UNION ALL SELECT max(visited_at) FROM rooms WHERE started = 1)";
    db.query_row(latest, [], |row| row.get(0))
}

pub fn follow(db: &Connection, leap: Leap, now: i64) -> Result<()> {
    let moved = "UPDATE rooms SET visited_at = min(visited_at + ?1, ?2) WHERE ?1 > 0 OR visited_at > ?2";
    db.execute(moved, (leap.forwards_ms(), now))?;
    let moved = "UPDATE challenges SET closed_at = min(closed_at + ?1, ?2) WHERE closed_at IS NOT NULL";
    db.execute(moved, (leap.forwards_ms(), now)).map(drop)
}

/// Gives their games.
pub fn delete_some_rooms(db: &Connection, cutoffs: [i64; 2]) -> Result<Vec<Option<String>>> {
    let some = format!("SELECT rowid FROM rooms WHERE {EXPIRED} LIMIT {ROOMS_DELETED_AT_ONCE}");
    db.prepare(&format!("DELETE FROM rooms WHERE rowid IN ({some}) RETURNING game"))?
        .query_map(cutoffs, |row| row.get(0))?
        .collect()
}

pub fn unfinished_among(db: &Connection, games: &[GameId]) -> Result<Vec<GameId>> {
    let mut unfinished = db.prepare_cached("SELECT 1 FROM games WHERE id = ?1 AND result IS NULL")?;
    games
        .iter()
        .filter_map(|&game| unfinished.exists([game.0]).map(|is| is.then_some(game)).transpose())
        .collect()
}

/// Makes some progress in deleting those of `games` that are unfinished.
pub fn delete_some_of(db: &Connection, journal: &mut Draft, games: &[GameId]) -> Result<()> {
    let (mut allowed, mut gone) = (ACTIONS_DELETED_AT_ONCE, Vec::new());
    for game in unfinished_among(db, games)? {
        let some = "DELETE FROM actions
                    WHERE game = ?1 AND number < (SELECT min(number) FROM actions WHERE game = ?1) + ?2";
        allowed -= db.prepare_cached(some)?.execute((game.0, allowed))?;
        if db.prepare_cached("SELECT 1 FROM actions WHERE game = ?1")?.exists([game.0])? {
            break;
        }
        db.prepare_cached("DELETE FROM games WHERE id = ?1")?.execute([game.0])?;
        gone.push(game);
    }
    journal.discard(db, gone)
}

/// Some games in the order of their rows: each one's row, and its id if it is unfinished.
pub fn games_after(db: &Connection, row: i64) -> Result<Vec<(i64, Option<GameId>)>> {
    db.prepare_cached(
        "SELECT rowid, iif(result IS NULL, id, NULL) FROM games WHERE rowid > ?1 ORDER BY 1 LIMIT ?2",
    )?
    .query_map((row, ROWS_READ_AT_ONCE), |row| Ok((row.get(0)?, row.get::<_, Option<_>>(1)?.map(GameId))))?
    .collect()
}

pub fn rooms_after(db: &Connection, code: &str) -> Result<Vec<(String, Option<String>)>> {
    db.prepare_cached("SELECT code, game FROM rooms WHERE code > ?1 ORDER BY code LIMIT ?2")?
        .query_map((code, ROWS_READ_AT_ONCE), |row| row.try_into())?
        .collect()
}
