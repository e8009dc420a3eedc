//! What a team plays against: par, or in a game that begins with a look, its own best in this room.

use flipshift_protocol::EndReason;

use crate::record::{GameRecord, TeamBest};

/// Past this, the best that was played longest ago is forgotten.
const MAX_BESTS: usize = 16;

pub fn to_beat(bests: &[TeamBest], game: &GameRecord) -> Option<u64> {
    let Some(this) = as_best(game, 0) else { return game.team_par() };
    bests.iter().find(|best| is_comparable(best, &this)).map(|best| best.turns)
}

/// Counts a finished game. The latest played comes first in `bests`.
pub fn add(bests: &mut Vec<TeamBest>, game: &GameRecord) {
    let cleared = game.result.as_ref().filter(|result| result.reason == EndReason::Cleared);
    let Some(mut best) = cleared.and_then(|result| as_best(game, result.turns)) else { return };
    let earlier = bests.extract_if(.., |other| is_comparable(other, &best)).map(|it| it.turns).min();
    best.turns = best.turns.min(earlier.unwrap_or(u64::MAX));
    bests.insert(0, best);
    bests.truncate(MAX_BESTS);
}

/// Gives `None` for a game that has a par, or no team.
fn as_best(game: &GameRecord, turns: u64) -> Option<TeamBest> {
    let cards = game.settings.rules.cards().filter(|cards| cards.together)?;
    let backs = if cards.split { " split" } else { "" };
    let board = format!("{} {} look {}{backs}", game.settings.rules.mode(), cards.pairs, cards.look_seconds?);
    let mut players: Vec<_> = game.seated().filter(|(_, it)| it.bot.is_none()).map(|(_, it)| it.id).collect();
    players.sort();
    Some(TeamBest { board, players, turns })
}

fn is_comparable(one: &TeamBest, other: &TeamBest) -> bool {
    (&one.board, &one.players) == (&other.board, &other.players)
}
