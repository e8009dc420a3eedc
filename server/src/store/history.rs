//! What a finished game adds to its players' histories, and how those are paged, for every store.

use std::collections::BTreeMap;

use flipshift_protocol::{GameId, GameSummary, Points, SeatIndex, Settings};
use serde::Serialize;

use super::{GameRecord, GameResult, Player, PlayerId};
use crate::games::league;

pub const GAMES_A_PAGE: usize = 6;
pub const MOST_RIVALS: usize = 20;

/// One person's share in a finished game.
#[derive(Serialize)]
pub struct Credit<'a> {
    pub player: PlayerId,
    pub seat: SeatIndex,
    pub meetings: Vec<Meeting<'a>>,
    pub feat: Option<Feat>,
}

/// Exactly one of its counts is 1.
#[derive(Serialize)]
pub struct Meeting<'a> {
    pub rival: PlayerId,
    pub name: &'a str,
    pub won: u8,
    pub lost: u8,
    pub tied: u8,
}

/// A result alone. The higher score is better, then the fewer turns, then the shorter time.
#[derive(Serialize)]
pub struct Feat {
    pub league: String,
    pub score: Points,
    pub turns: u64,
    pub duration_ms: u64,
}

/// None for a game that is running.
pub fn credits(game: &GameRecord) -> Vec<Credit<'_>> {
    let Some(result) = &game.result else { return Vec::new() };
    let seated = || game.players.iter().enumerate().filter_map(|(seat, it)| Some((seat, it.as_ref()?)));
    // By id, because someone who leaves a game and claims another seat in it has had two.
    let people: BTreeMap<PlayerId, (SeatIndex, &Player)> =
        seated().filter(|(_, it)| it.bot.is_none()).map(|(seat, it)| (it.id, (seat, it))).collect();
    let credit = |&(seat, player): &(SeatIndex, &Player)| {
        let won = result.winners.contains(&seat);
        let others = people.values().filter(|(_, other)| other.id != player.id);
        let meetings =
            others.filter_map(|(seat, it)| meeting(won, it, result.winners.contains(seat))).collect();
        let feat = feat(game, result).filter(|_| won && seated().count() == 1);
        Credit { player: player.id, seat, meetings, feat }
    };
    people.values().map(credit).collect()
}

/// A game that neither of the two won says nothing about them.
fn meeting(won: bool, rival: &Player, rival_won: bool) -> Option<Meeting<'_>> {
    let [won, lost, tied] = [won && !rival_won, rival_won && !won, won && rival_won].map(u8::from);
    (won + lost + tied > 0).then(|| Meeting { rival: rival.id, name: &rival.name, won, lost, tied })
}

fn feat(game: &GameRecord, result: &GameResult) -> Option<Feat> {
    let (league, score) = (league(&game.settings.rules)?, *result.scores.iter().flatten().next()?);
    Some(Feat { league, score, turns: result.turns, duration_ms: result.duration_ms })
}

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
) -> GameSummary {
    let players = result.of_players(players);
    let GameResult { winners, turns, duration_ms, .. } = result;
    GameSummary { id, game, ended_at, players, you, winners, turns, duration_ms }
}
