//! Deleting expired rooms, and the unfinished games that they leave behind.

use std::{
    collections::HashSet,
    sync::Mutex,
    time::{Duration, Instant},
};

use flipshift_protocol::GameId;
use tracing::info;

use super::StoreError;
use crate::lock;

/// The search reads every game's row. It finds what a crash has left.
const SEARCH_EVERY: Duration = Duration::from_secs(24 * 60 * 60);

const GAMES_DELETED_AT_ONCE: usize = 200;

type Result<T> = std::result::Result<T, StoreError>;

/// Each call works in steps so small that no move waits for one.
pub trait Sweepable {
    /// Gives the `game` of each of the rooms that it deleted, which is none once none has expired.
    async fn delete_some_expired(&self) -> Result<Vec<Option<String>>>;

    /// Deletes those that are unfinished, each after its actions.
    async fn delete_unfinished(&self, games: &[GameId]) -> Result<()>;

    async fn unfinished_games(&self) -> Result<HashSet<GameId>>;

    /// The codes and games of some rooms, in the order of their codes.
    async fn rooms_after(&self, code: String) -> Result<Vec<(String, Option<String>)>>;
}

#[derive(Default)]
pub struct Sweeper {
    searched_at: Mutex<Option<Instant>>,
}

impl Sweeper {
    pub async fn sweep(&self, store: &impl Sweepable) -> Result<()> {
        loop {
            let games = store.delete_some_expired().await?;
            if games.is_empty() {
                break;
            }
            delete(store, games.iter().filter_map(game_id).collect()).await?;
        }
        if lock(&self.searched_at).is_none_or(|at| at.elapsed() > SEARCH_EVERY) {
            let games = games_without_a_room(store).await?;
            if !games.is_empty() {
                info!(games = games.len(), "deleting the unfinished games of rooms that are gone");
            }
            delete(store, games).await?;
            *lock(&self.searched_at) = Some(Instant::now());
        }
        Ok(())
    }
}

fn game_id(column: &Option<String>) -> Option<GameId> {
    column.as_ref()?.parse().ok()
}

async fn delete(store: &impl Sweepable, games: Vec<GameId>) -> Result<()> {
    for some in games.chunks(GAMES_DELETED_AT_ONCE) {
        store.delete_unfinished(some).await?;
    }
    Ok(())
}

/// A game and the room that names it are written together. So with the games read first, one that
/// no room names has either ended meanwhile or lost its room.
async fn games_without_a_room(store: &impl Sweepable) -> Result<Vec<GameId>> {
    let (mut games, mut after) = (store.unfinished_games().await?, String::new());
    while !games.is_empty() {
        let mut rooms = store.rooms_after(after).await?;
        for game in rooms.iter().filter_map(|(_, game)| game_id(game)) {
            games.remove(&game);
        }
        let Some((last, _)) = rooms.pop() else { break };
        after = last;
    }
    Ok(games.into_iter().collect())
}
