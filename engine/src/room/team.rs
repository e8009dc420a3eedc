//! What a team plays against: par, or after a look first, its own best in this room.

use flipshift_protocol::EndReason;

use super::Room;
use crate::record::{GameRecord, TeamBest};

/// Those that were played longest ago are forgotten.
const MOST_KEPT: usize = 16;

/// `None` for a game that has a par, or no team.
fn best_with(game: &GameRecord, turns: u64) -> Option<TeamBest> {
    let cards = game.settings.rules.cards().filter(|cards| cards.together)?;
    let board = format!("{} {} look {}", game.settings.rules.mode(), cards.pairs, cards.look_seconds?);
    let mut players: Vec<_> = game.seated().filter(|(_, it)| it.bot.is_none()).map(|(_, it)| it.id).collect();
    players.sort();
    Some(TeamBest { board, players, turns })
}

fn is_comparable(one: &TeamBest, other: &TeamBest) -> bool {
    (&one.board, &one.players) == (&other.board, &other.players)
}

impl Room {
    pub(super) fn to_beat(&self, game: &GameRecord) -> Option<u64> {
        let Some(this) = best_with(game, 0) else { return game.team_par() };
        self.record.team_bests.iter().find(|best| is_comparable(best, &this)).map(|best| best.turns)
    }

    /// As the game leaves the table, so that its result still has the best from before it.
    pub(super) fn keep_team_best(&mut self) {
        let game = self.sitting.as_ref().map(|sitting| sitting.record());
        let cleared = game.and_then(|it| it.result.as_ref()).filter(|it| it.reason == EndReason::Cleared);
        let Some(mut best) = game.zip(cleared).and_then(|(game, result)| best_with(game, result.turns))
        else {
            return;
        };
        let bests = &mut self.edit().team_bests;
        let earlier = bests.extract_if(.., |other| is_comparable(other, &best)).map(|it| it.turns).min();
        best.turns = best.turns.min(earlier.unwrap_or(u64::MAX));
        bests.insert(0, best);
        bests.truncate(MOST_KEPT);
    }
}
