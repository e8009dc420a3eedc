//! Each team's fewest turns in games that begin with a look. A room knows only its own games, so each of
//! its players keeps the records across rooms.

use flipshift_protocol::{EndReason, GameId, Snapshot};
use serde::{Deserialize, Serialize};

use super::Person;
use crate::platform::sort_by_key;

/// Beyond this many records, the oldest are forgotten.
const MAX_KEPT: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TeamBest {
    /// The key combines the mode, the pairs, the length of the look and the players' names.
    key: String,
    turns: u64,
    game: GameId,
    /// The record that stood before `game`.
    before: Option<u64>,
}

/// Returns `None` for a game that has a par, or is not played as a team.
fn key(view: &Snapshot) -> Option<String> {
    let cards = view.game.rules.cards().filter(|cards| cards.together)?;
    let people = view.lineup.iter().filter(|player| player.bot.is_none());
    let mut names: Vec<_> = people.map(|player| player.name.as_str()).collect();
    sort_by_key(&mut names, |&name| name);
    Some(format!("{}/{}/{}/{}", view.game.rules.mode(), cards.pairs, cards.look_seconds?, names.join("\n")))
}

impl Person {
    /// This team's best result before this game, in any room.
    pub fn team_best(&self, view: &Snapshot) -> Option<u64> {
        let key = key(view)?;
        let kept = self.team_bests.iter().find(|best| best.key == key);
        let kept = kept.and_then(|it| if Some(it.game) == view.game_id { it.before } else { Some(it.turns) });
        kept.into_iter().chain(view.to_beat).min()
    }

    pub fn keep_team_best(&mut self, view: &Snapshot) {
        let is_cleared = view.reason == Some(EndReason::Cleared) && view.you.is_some();
        let Some((game, key)) = view.game_id.filter(|_| is_cleared).zip(key(view)) else { return };
        let before = self.team_best(view);
        let best = TeamBest { key, turns: before.map_or(view.turns, |it| it.min(view.turns)), game, before };
        if self.team_bests.iter().all(|other| other.key != best.key || other.turns > best.turns) {
            self.team_bests.retain(|other| other.key != best.key);
            self.team_bests.insert(0, best);
            self.team_bests.truncate(MAX_KEPT);
        }
    }
}

#[cfg(test)]
mod tests {
    use flipshift_protocol::{Contestant, RoomCode};

    use super::*;

    /// Makes a cleared game in a room of its own.
    fn cleared(turns: u64, names: [&str; 2]) -> Snapshot {
        let game = r#"{"mode":"memory","pairs":4,"look_seconds":6,"together":true}"#;
        let mut view = Snapshot::new(RoomCode::from_random(turns), serde_json::from_str(game).unwrap(), 2);
        view.lineup = (0..).zip(names).map(|(seat, name)| Contestant::new(seat, name.into(), None)).collect();
        (view.you, view.turns, view.reason) = (Some(0), turns, Some(EndReason::Cleared));
        view.game_id = Some(GameId([turns as u8; 16]));
        view
    }

    #[test]
    fn a_team_s_best_holds_in_a_new_room_and_for_that_team_alone() {
        let mut person = Person::default();
        let mut play = |turns, names| {
            let view = cleared(turns, names);
            (0..2).for_each(|_| person.keep_team_best(&view));
            person.team_best(&view)
        };
        assert_eq!(play(6, ["Ada", "Kid"]), None);
        assert_eq!(play(8, ["Kid", "Ada"]), Some(6));
        assert_eq!(play(5, ["Ada", "Kid"]), Some(6));
        assert_eq!(play(7, ["Ada", "Kid"]), Some(5));
        assert_eq!(play(9, ["Ada", "Gran"]), None);
    }
}
