//! A game's actions, in rows of a fixed length, so that a move takes no longer late in a long game.

use flipshift_engine::{
    games::{Action, TimedAction},
    record::Append,
};
use flipshift_host::store::{Result, StoreError};
use flipshift_protocol::GameId;

use super::keys;
use crate::storage::Transaction;

const IN_A_ROW: u64 = 128;

type Row = Vec<(u64, Action)>;

fn key(game: GameId, row: u64) -> String {
    format!("{}{row:06}", keys::actions(game))
}

/// Repeating an action is harmless. Any other that is not the next is a conflict.
pub fn append(rows: &mut Transaction, &Append { game, index, timed }: &Append) -> Result<()> {
    let (number, place, new) = (index / IN_A_ROW, (index % IN_A_ROW) as usize, (timed.at_ms, timed.action));
    let mut row: Row = rows.parse(&key(game, number))?.unwrap_or_default();
    let follows = match number.checked_sub(1).filter(|_| place == 0) {
        Some(before) => rows.parse::<Row>(&key(game, before))?.is_some_and(|it| it.len() as u64 == IN_A_ROW),
        None => true,
    };
    if follows && place == row.len() {
        row.push(new);
        rows.put_json(key(game, number), &row);
    }
    if row.get(place) == Some(&new) { Ok(()) } else { Err(StoreError::Conflict) }
}

pub fn read(rows: &mut Transaction, game: GameId, most: u64) -> Result<Vec<TimedAction>> {
    let actions = parse(game, rows.rows(&keys::actions(game))).ok_or(StoreError::Damaged)?;
    if actions.len() as u64 > most { Err(StoreError::TooLong) } else { Ok(actions) }
}

/// Takes a game's rows in the order of their keys, and gives `None` if one is missing or damaged.
pub fn parse(
    game: GameId,
    rows: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>,
) -> Option<Vec<TimedAction>> {
    let mut actions = Vec::new();
    for (number, (found, json)) in (0..).zip(rows) {
        let row: Row = serde_json::from_slice(json.as_ref()).ok()?;
        let is_next = found.as_ref() == key(game, number) && actions.len() as u64 == number * IN_A_ROW;
        if !is_next || row.len() as u64 > IN_A_ROW {
            return None;
        }
        actions.extend(row.into_iter().map(|(at_ms, action)| TimedAction { at_ms, action }));
    }
    Some(actions)
}
