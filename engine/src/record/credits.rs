//! What a finished game adds to its players' histories.

use std::collections::BTreeMap;

use flipshift_protocol::{EndReason, Points, SeatIndex, Settings, SharedOutcome};

use super::{GameRecord, GameResult, Player, PlayerId};
use crate::games::league;

/// One person's share in a finished game.
pub struct Credit<'a> {
    pub player: PlayerId,
    pub seat: SeatIndex,
    /// How they fared against each other person.
    pub head_to_heads: Vec<HeadToHead<'a>>,
    /// One for each other person, teammates too.
    pub meetings: Vec<Meeting>,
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

/// One game with one other person, whoever won it.
#[derive(Clone, Copy)]
pub struct Meeting {
    pub friend: PlayerId,
    pub outcome: SharedOutcome,
    pub score: Points,
    pub their_score: Points,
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
    // The boards of practice would crowd out the games in a history.
    let counts = !game.settings.is_practice(game.players.len());
    let Some(result) = game.result.as_ref().filter(|it| counts && it.reason != EndReason::CalledOff) else {
        return Vec::new();
    };
    let present = game.seated().filter(|(seat, it)| it.is_person() && !result.unseen.contains(seat));
    // They are kept by id, because someone who leaves a game and claims another seat in it has had two.
    let people: BTreeMap<PlayerId, (SeatIndex, &Player)> =
        present.map(|(seat, it)| (it.id, (seat, it))).collect();
    let credit = |&(seat, player): &(SeatIndex, &Player)| {
        let won = result.winners.contains(&seat);
        let (mut head_to_heads, mut meetings) = (Vec::new(), Vec::new());
        for &(theirs, other) in people.values().filter(|(_, other)| other.id != player.id) {
            let outcome = outcome(game, won, result.winners.contains(&theirs));
            let [score, their_score] =
                [seat, theirs].map(|seat| result.scores.get(seat).copied().flatten().unwrap_or(0));
            head_to_heads.extend(head_to_head(other, outcome));
            meetings.push(Meeting { friend: other.id, outcome, score, their_score });
        }
        let best = personal_best(&game.settings, &game.players, result);
        Credit { player: player.id, seat, head_to_heads, meetings, best }
    };
    people.values().map(credit).collect()
}

fn outcome(game: &GameRecord, won: bool, other_won: bool) -> SharedOutcome {
    match (won, other_won) {
        _ if game.settings.is_together() => SharedOutcome::Together,
        (true, false) => SharedOutcome::Won,
        (false, true) => SharedOutcome::Lost,
        (true, true) => SharedOutcome::Tied,
        (false, false) => SharedOutcome::Neither,
    }
}

/// A team's game, or one that neither of the two won, says nothing about them as rivals.
fn head_to_head(rival: &Player, outcome: SharedOutcome) -> Option<HeadToHead<'_>> {
    let [won, lost, tied] =
        [SharedOutcome::Won, SharedOutcome::Lost, SharedOutcome::Tied].map(|it| u8::from(it == outcome));
    (won + lost + tied > 0).then(|| HeadToHead { rival: rival.id, name: &rival.name, won, lost, tied })
}

/// The result of a game that one player has played alone, to its end.
pub fn personal_best(
    settings: &Settings,
    players: &[Option<Player>],
    result: &GameResult,
) -> Option<PersonalBest> {
    let is_won_alone = players.iter().flatten().count() == 1 && !result.winners.is_empty();
    let (league, score) = (league(&settings.rules)?, *result.scores.iter().flatten().next()?);
    let GameResult { turns, duration_ms, .. } = *result;
    (is_won_alone && score > 0).then_some(PersonalBest { league, score, turns, duration_ms })
}
