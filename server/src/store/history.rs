//! How a player's history is paged and summed up, for every store.

use flipshift_engine::record::{GameResult, Player};
use flipshift_protocol::{Best, Ending, GameId, GameSummary, Points, SeatIndex, Settings};
use serde_json::from_str;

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

/// This and the next take JSON, and give `None` for a game whose row is damaged, so that the rest of
/// the page is still shown.
pub fn summary(
    id: GameId,
    settings: &str,
    ended_at: u64,
    players: &str,
    you: SeatIndex,
    result: &str,
) -> Option<(GameSummary, Ending)> {
    let (game, players, result): (Settings, Vec<Option<Player>>, GameResult) =
        (from_str(settings).ok()?, from_str(players).ok()?, from_str(result).ok()?);
    let ending = Ending::new(id, result.reason, result.lineup(&players));
    let players = result.of_players(&players);
    let GameResult { winners, turns, duration_ms, .. } = result;
    Some((GameSummary { id, game, ended_at, players, you, winners, turns, duration_ms }, ending))
}

pub fn best(settings: &str, id: GameId, score: Points, turns: u64, duration_ms: u64) -> Option<Best> {
    Some(Best { game: from_str(settings).ok()?, id, score, turns, duration_ms })
}
