//! How every store divides a player's history into pages, and sums up a game on one.

use flipshift_engine::record::{GameResult, Player};
use flipshift_protocol::{Ending, GameId, GameSummary, SeatIndex, Settings};

pub const GAMES_PER_PAGE: usize = 6;
pub const MAX_RIVALS: usize = 20;

pub struct Paging {
    pub page: usize,
    pub pages: usize,
    /// A player's games are numbered from 0. The page holds the latest of those whose numbers are below this.
    pub below: usize,
}

impl Paging {
    pub fn new(games: usize, wanted: usize) -> Self {
        let pages = games.div_ceil(GAMES_PER_PAGE).max(1);
        let page = wanted.min(pages - 1);
        Self { page, pages, below: games - page * GAMES_PER_PAGE }
    }
}

/// Sums up a game for the player in seat `you`. `ended_at` is in seconds since 1970.
pub fn summarize(
    id: GameId,
    game: Settings,
    ended_at: u64,
    players: &[Option<Player>],
    you: SeatIndex,
    result: GameResult,
) -> (GameSummary, Ending) {
    let ending = Ending { id, reason: result.reason, lineup: result.lineup(players) };
    let players = result.of_players(players);
    let GameResult { winners, turns, duration_ms, on_device, .. } = result;
    (GameSummary { id, game, ended_at, players, you, winners, turns, duration_ms, on_device }, ending)
}
