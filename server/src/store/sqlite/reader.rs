//! The queries.

use flipshift_protocol::{GameId, RoomCode, Seed};
use rusqlite::{Connection, OptionalExtension, Result};

use super::columns::{EXPIRED, Json, cutoffs};
use crate::{
    games::TimedAction,
    store::{FinishedGame, GameRecord, Lifetimes, PlayerId, RoomRecord, StoredGame, StoredRoom, TokenHash},
};

pub fn player(db: &Connection, token: TokenHash) -> Result<Option<PlayerId>> {
    db.prepare_cached("SELECT id FROM players WHERE token_hash = ?1")?
        .query_row([token.0], |row| Ok(PlayerId(u128::from_be_bytes(row.get(0)?))))
        .optional()
}

pub fn room(db: &mut Connection, code: RoomCode, lifetimes: Lifetimes) -> Result<Option<StoredRoom>> {
    let db = db.transaction()?;
    let [never_started, started] = cutoffs(lifetimes);
    let found: Option<Json<RoomRecord>> = db
        .prepare_cached(&format!("SELECT record FROM rooms WHERE code = ?3 AND NOT {EXPIRED}"))?
        .query_row((never_started, started, code.as_str()), |row| row.get(0))
        .optional()?;
    let Some(Json(record)) = found else { return Ok(None) };
    let game = record.game.map(|id| game(&db, id)).transpose()?;
    Ok(Some(StoredRoom { record, game }))
}

pub fn finished_game(db: &Connection, id: GameId) -> Result<Option<FinishedGame>> {
    let ended: Option<(Json<_>, _)> = db
        .prepare_cached("SELECT result, finished_at / 1000 FROM games WHERE id = ?1 AND result IS NOT NULL")?
        .query_row([id.0], |row| row.try_into())
        .optional()?;
    ended
        .map(|(Json(result), ended_at)| Ok(FinishedGame { game: game(db, id)?, result, ended_at }))
        .transpose()
}

fn game(db: &Connection, id: GameId) -> Result<StoredGame> {
    let key = [id.0];
    let record = db
        .prepare_cached(
            "SELECT rules_version, settings, players, first_mover, seed, result FROM games WHERE id = ?1",
        )?
        .query_row(key, |row| {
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
    let actions = db
        .prepare_cached("SELECT at_ms, action FROM actions WHERE game = ?1 ORDER BY number")?
        .query_map(key, |row| Ok(TimedAction { at_ms: row.get(0)?, action: row.get::<_, Json<_>>(1)?.0 }))?
        .collect::<Result<_>>()?;
    Ok(StoredGame { record, actions })
}

pub fn any_expired(db: &Connection, lifetimes: Lifetimes) -> Result<bool> {
    db.prepare_cached(&format!("SELECT 1 FROM rooms WHERE {EXPIRED}"))?.exists(cutoffs(lifetimes))
}
