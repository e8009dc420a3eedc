//! The queries.

use flipshift_engine::record::{FinishedGame, GameRecord, PlayerId, RoomRecord, StoredGame, StoredRoom};
use flipshift_protocol::{GameId, RoomCode, Seed};
use rusqlite::{Connection, OptionalExtension, Result};

use super::{
    columns::{EXPIRED, Json, cutoffs},
    journal::Journal,
};
use crate::{
    config::Lifetimes,
    store::{StoreError, TokenHash},
};

pub fn player(db: &Connection, token: TokenHash) -> Result<Option<PlayerId>> {
    db.prepare_cached("SELECT id FROM players WHERE token_hash = ?1")?
        .query_row([token.0], |row| Ok(PlayerId(u128::from_be_bytes(row.get(0)?))))
        .optional()
}

/// Only the room writes what this reads, and it is waiting, so this needs no transaction.
pub fn room(
    db: &Connection,
    journal: &Journal,
    code: RoomCode,
    lifetimes: Lifetimes,
    most_actions: u64,
) -> Result<Option<StoredRoom>, StoreError> {
    let [never_started, started] = cutoffs(lifetimes);
    let found: Option<Json<RoomRecord>> = db
        .prepare_cached(&format!("SELECT record FROM rooms WHERE code = ?3 AND NOT {EXPIRED}"))?
        .query_row((never_started, started, code.as_str()), |row| row.get(0))
        .optional()?;
    let Some(Json(record)) = found else { return Ok(None) };
    let game = record.game.map(|id| game(db, journal, id, most_actions)).transpose()?;
    Ok(Some(StoredRoom { record, game }))
}

pub fn finished_game(
    db: &Connection,
    journal: &Journal,
    id: GameId,
    most_actions: u64,
) -> Result<Option<FinishedGame>, StoreError> {
    let ended: Option<(Json<_>, _)> = db
        .prepare_cached("SELECT result, finished_at / 1000 FROM games WHERE id = ?1 AND result IS NOT NULL")?
        .query_row([id.0], |row| row.try_into())
        .optional()?;
    ended
        .map(|(Json(result), ended_at)| {
            Ok(FinishedGame { game: game(db, journal, id, most_actions)?, result, ended_at })
        })
        .transpose()
}

fn game(db: &Connection, journal: &Journal, id: GameId, most_actions: u64) -> Result<StoredGame, StoreError> {
    if journal.count(db, id)? > most_actions {
        return Err(StoreError::TooLong);
    }
    let record = db
        .prepare_cached(
            "SELECT rules_version, settings, players, first_mover, seed, result FROM games WHERE id = ?1",
        )?
        .query_row([id.0], |row| {
            Ok(GameRecord {
                id,
                rules_version: row.get(0)?,
                settings: row.get::<_, Json<_>>(1)?.0,
                players: row.get::<_, Json<_>>(2)?.0,
                first_mover: row.get(3)?,
                seed: Seed::new(row.get(4)?),
                result: row.get::<_, Option<Json<_>>>(5)?.map(|json| json.0),
            })
        })?;
    Ok(StoredGame { record, actions: journal.actions(db, id)? })
}

pub fn any_expired(db: &Connection, lifetimes: Lifetimes) -> Result<bool> {
    db.prepare_cached(&format!("SELECT 1 FROM rooms WHERE {EXPIRED}"))?.exists(cutoffs(lifetimes))
}
