//! Deleting expired rooms, and the unfinished games that they leave behind, in steps so small that no move waits.

use std::{
    collections::HashSet,
    time::{Duration, Instant},
};

use flipshift_host::{lock, store::Result};
use flipshift_protocol::GameId;
use tracing::info;

use crate::store::{
    SqlStore,
    database::{ReadPool, count_actions, in_batches, sql},
    expiry_clock::room_expired,
};

/// The search for games that a crash has left without a room reads the row of every game.
const SEARCH_EVERY: Duration = Duration::from_secs(24 * 60 * 60);

const ROWS_READ_AT_ONCE: u32 = 1000;
const ROOMS_DELETED_AT_ONCE: u32 = 200;
const ACTIONS_DELETED_AT_ONCE: u64 = 1000;
/// Deleting a game's own row takes about as long as deleting this many actions.
const ACTIONS_PER_GAME_ROW: u64 = 10;

impl SqlStore {
    pub(in crate::store) async fn sweep_rooms(&self) -> Result<()> {
        let delete = concat!(
            "DELETE FROM rooms WHERE code IN (SELECT code FROM rooms WHERE ",
            room_expired!(),
            " LIMIT $4 FOR UPDATE SKIP LOCKED) RETURNING game"
        );
        loop {
            let [latest, never_started, started] = self.clock.limits();
            let rooms =
                self.db.execute(sql!(delete, latest, never_started, started, ROOMS_DELETED_AT_ONCE)).await?;
            if rooms.is_empty() {
                break;
            }
            self.delete_unfinished(rooms.iter().flat_map(|room| room.parsed(0)).collect()).await?;
        }
        if lock(&self.searched_at).is_none_or(|at| at.elapsed() > SEARCH_EVERY) {
            let games = self.games_without_a_room().await?;
            if !games.is_empty() {
                info!(games = games.len(), "deleting the unfinished games of rooms that are gone");
            }
            self.delete_unfinished(games).await?;
            *lock(&self.searched_at) = Some(Instant::now());
        }
        Ok(())
    }

    /// Deletes a game's row only with the last of its actions, so that a search finds whatever a crash has left.
    pub(in crate::store) async fn delete_unfinished(&self, games: HashSet<GameId>) -> Result<()> {
        let count = concat!("SELECT (", count_actions!(), ") FROM games WHERE id = $1 AND result IS NULL");
        let delete_actions = "DELETE FROM actions
            WHERE game = (SELECT id FROM games WHERE id = $1 AND result IS NULL FOR UPDATE) AND number < $2";
        let mut shortened = Vec::new();
        for game in games {
            let Some(row) = self.db.query_on(ReadPool::Records, sql!(count, game)).await?.pop() else {
                continue;
            };
            let actions: u64 = row.number(0)?;
            for step in 1..=actions / ACTIONS_DELETED_AT_ONCE {
                self.db.execute(sql!(delete_actions, game, step * ACTIONS_DELETED_AT_ONCE)).await?;
            }
            shortened.push((game, actions % ACTIONS_DELETED_AT_ONCE + ACTIONS_PER_GAME_ROW));
        }
        for games in in_batches(shortened, ACTIONS_DELETED_AT_ONCE) {
            let delete_game = "DELETE FROM games WHERE id = $1 AND result IS NULL";
            let changes =
                games.iter().flat_map(|&it| [sql!(delete_actions, it, i64::MAX), sql!(delete_game, it)]);
            self.backend.delete_games(changes.collect(), games).await?;
        }
        Ok(())
    }

    /// A game and the room that names it are written together. So with the games read first, one that no room names
    /// has either ended meanwhile or lost its room.
    async fn games_without_a_room(&self) -> Result<HashSet<GameId>> {
        let (mut games, mut after) = (HashSet::new(), Vec::new());
        loop {
            let page = "SELECT id, finished_at FROM games WHERE id > $1 ORDER BY id LIMIT $2";
            let mut rows =
                self.db.query_on(ReadPool::Records, sql!(page, &after[..], ROWS_READ_AT_ONCE)).await?;
            let unfinished = rows.iter().filter(|row| row.number_or_null::<i64>(1).is_none());
            games.extend(unfinished.flat_map(|row| row.bytes(0)).map(GameId));
            let Some(last) = rows.pop() else { break };
            after = last.into_blob(0)?;
        }
        let mut after = String::new();
        while !games.is_empty() {
            let page = "SELECT code, game FROM rooms WHERE code > $1 ORDER BY code LIMIT $2";
            let rows = self.db.query_on(ReadPool::Records, sql!(page, after, ROWS_READ_AT_ONCE)).await?;
            for game in rows.iter().flat_map(|row| row.parsed::<GameId>(1)) {
                games.remove(&game);
            }
            let Some(last) = rows.last() else { break };
            after = last.text(0)?.into();
        }
        Ok(games)
    }
}
