//! What a finished game adds to its players' histories.

use std::collections::BTreeMap;

use flipshift_protocol::{EndReason, Points, SeatIndex};

use super::{GameRecord, GameResult, Player, PlayerId};
use crate::games::league;

/// One person's share in a finished game.
pub struct Credit<'a> {
    pub player: PlayerId,
    pub seat: SeatIndex,
    /// How they fared against each other person.
    pub head_to_heads: Vec<HeadToHead<'a>>,
    /// Set if the game may be a personal best.
    pub best: Option<PersonalBest>,
}

/// One game's result against one rival. Exactly one of its counts is 1, and it is `tied` if both won.
pub struct HeadToHead<'a> {
    pub rival: PlayerId,
    /// What they were called in this game.
    pub name: &'a str,
    pub won: u8,
    pub lost: u8,
    pub tied: u8,
}

/// The result of a game played alone. The higher score is better, then the fewer turns, then the shorter time.
pub struct PersonalBest {
    /// The boards that it can be compared with.
    pub league: String,
    /// Pairs or points.
    pub score: Points,
    pub turns: u64,
    pub duration_ms: u64,
}

/// Each person's credit for a game. A running or called-off game has none, nor has someone who never saw it.
pub fn credits(game: &GameRecord) -> Vec<Credit<'_>> {
    let Some(result) = game.result.as_ref().filter(|it| it.reason != EndReason::CalledOff) else {
        return Vec::new();
    };
    let present = game.seated().filter(|(seat, it)| it.bot.is_none() && !result.unseen.contains(seat));
    // They are kept by id, because someone who leaves a game and claims another seat in it has had two.
    let people: BTreeMap<PlayerId, (SeatIndex, &Player)> =
        present.map(|(seat, it)| (it.id, (seat, it))).collect();
    let credit = |&(seat, player): &(SeatIndex, &Player)| {
        let won = result.winners.contains(&seat);
        let others =
            people.values().filter(|(_, other)| other.id != player.id && !game.settings.is_together());
        let head_to_heads =
            others.filter_map(|(seat, it)| head_to_head(won, it, result.winners.contains(seat))).collect();
        let best = personal_best(game, result).filter(|_| won && game.seated().count() == 1);
        Credit { player: player.id, seat, head_to_heads, best }
    };
    people.values().map(credit).collect()
}

/// A game that neither of the two won says nothing about them.
fn head_to_head(won: bool, rival: &Player, rival_won: bool) -> Option<HeadToHead<'_>> {
    let [won, lost, tied] = [won && !rival_won, rival_won && !won, won && rival_won].map(u8::from);
    (won + lost + tied > 0).then(|| HeadToHead { rival: rival.id, name: &rival.name, won, lost, tied })
}

fn personal_best(game: &GameRecord, result: &GameResult) -> Option<PersonalBest> {
    let (league, score) = (league(&game.settings.rules)?, *result.scores.iter().flatten().next()?);
    let GameResult { turns, duration_ms, .. } = *result;
    (score > 0).then_some(PersonalBest { league, score, turns, duration_ms })
}
