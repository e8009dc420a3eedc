//! How a player's history is paged and summed up, for every store.

use flipshift_engine::record::{GameResult, Player};
use flipshift_protocol::{Ending, GameId, GameSummary, SeatIndex, Settings};

pub const GAMES_A_PAGE: usize = 6;
pub const MOST_RIVALS: usize = 20;

pub struct Paging {
    pub page: usize,
    pub pages: usize,
    /// The page holds the latest games whose numbers are below this.
    pub below: usize,
}

impl Paging {
    pub fn new(games: usize, wanted: usize) -> Self {
        let pages = games.div_ceil(GAMES_A_PAGE).max(1);
        let page = wanted.min(pages - 1);
        Self { page, pages, below: games - page * GAMES_A_PAGE }
    }
}

pub fn summary(
    id: GameId,
    game: Settings,
    ended_at: u64,
    players: &[Option<Player>],
    you: SeatIndex,
    result: GameResult,
) -> (GameSummary, Ending) {
    let ending = Ending::new(id, result.reason, result.lineup(players));
    let players = result.of_players(players);
    let GameResult { winners, turns, duration_ms, .. } = result;
    (GameSummary { id, game, ended_at, players, you, winners, turns, duration_ms }, ending)
}
