//! The queries.

use flipshift_engine::record::{
    FinishedGame, GameRecord, PlayerId, RoomRecord, StoredGame, StoredRoom, Terms,
};
use flipshift_protocol::{GameId, RoomCode, Seed};
use rusqlite::{Connection, OptionalExtension};

use super::{
    columns::{EXPIRED, parsed},
    journal::Journal,
};
use crate::store::{StoreError, TokenHash};

type Result<T> = std::result::Result<T, StoreError>;

pub fn player(db: &Connection, token: TokenHash) -> Result<Option<PlayerId>> {
    let mut query = db.prepare_cached("SELECT id FROM players WHERE token_hash = ?1")?;
    Ok(query.query_row([token.0], |row| Ok(PlayerId(u128::from_be_bytes(row.get(0)?)))).optional()?)
}

/// Only the room writes what this reads, and it is waiting, so this needs no transaction.
pub fn room(
    db: &Connection,
    journal: &Journal,
    code: RoomCode,
    [never_started, started]: [i64; 2],
    most_actions: u64,
) -> Result<Option<StoredRoom>> {
    let found: Option<Result<RoomRecord>> = db
        .prepare_cached(&format!("SELECT record FROM rooms WHERE code = ?3 AND NOT {EXPIRED}"))?
        .query_row((never_started, started, code.as_str()), |row| Ok(parsed(row, 0)))
        .optional()?;
    let Some(record) = found.transpose()? else { return Ok(None) };
    let game = record.game.map(|id| game(db, journal, id, most_actions)).transpose()?;
    Ok(Some(StoredRoom { record, game }))
}

pub fn finished_game(
    db: &Connection,
    journal: &Journal,
    id: GameId,
    most_actions: u64,
) -> Result<Option<FinishedGame>> {
    let ended_at = db
        .prepare_cached("SELECT finished_at / 1000 FROM games WHERE id = ?1 AND result IS NOT NULL")?
        .query_row([id.0], |row| row.get(0))
        .optional()?;
    let Some(ended_at) = ended_at else { return Ok(None) };
    let game = game(db, journal, id, most_actions)?;
    Ok(game.record.result.clone().map(|result| FinishedGame { game, result, ended_at }))
}

fn game(db: &Connection, journal: &Journal, id: GameId, most_actions: u64) -> Result<StoredGame> {
    if journal.count(db, id)? > most_actions {
        return Err(StoreError::TooLong);
    }
    let read = |row: &rusqlite::Row| -> Result<_> {
        let Terms { settings, faces, challenge } = parsed(row, 1)?;
        Ok(GameRecord {
            id,
            rules_version: row.get(0)?,
            settings,
            faces,
            challenge,
            players: parsed(row, 2)?,
            first_mover: row.get(3)?,
            seed: Seed::new(row.get(4)?),
            result: parsed(row, 5)?,
        })
    };
    let record = db
        .prepare_cached(
            "SELECT rules_version, settings, players, first_mover, seed, coalesce(result, 'null')
             FROM games WHERE id = ?1",
        )?
        .query_row([id.0], |row| Ok(read(row)))??;
    Ok(StoredGame { record, actions: journal.actions(db, id)? })
}
