//! The head start that belongs to one person, and follows them to any game on this device.

use flipshift_link::PlayerSlot;
use flipshift_protocol::{HeadStart, Points, Settings};
use serde::{Deserialize, Serialize};

use super::Prefs;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PersonalHeadStart {
    pub slot: PlayerSlot,
    score: Points,
    /// The score counts pairs. Otherwise it counts 2048 points.
    in_pairs: bool,
}

impl Prefs {
    /// The game last chosen, for these people in seat order. `None` is a bot or a remote player.
    pub fn game_for(&self, seats: &[Option<PlayerSlot>]) -> Settings {
        let mut game = self.me.game.clone();
        let fitting =
            self.personal_head_start.as_ref().filter(|it| it.in_pairs == game.rules.cards().is_some());
        game.head_start = fitting.and_then(|it| {
            Some(HeadStart { seat: seats.iter().position(|&slot| slot == Some(it.slot))?, score: it.score })
        });
        game
    }

    /// Remembers who has the head start in `game`. An absent person keeps theirs.
    pub fn choose_head_start(&mut self, game: &Settings, seats: &[Option<PlayerSlot>]) {
        self.personal_head_start.take_if(|it| seats.len() > 1 && seats.contains(&Some(it.slot)));
        if let Some(HeadStart { seat, score }) = game.head_start
            && let Some(&Some(slot)) = seats.get(seat)
        {
            self.personal_head_start =
                Some(PersonalHeadStart { slot, score, in_pairs: game.rules.cards().is_some() });
        }
    }
}

#[cfg(test)]
mod tests {
    use flipshift_link::ServerRef;
    use flipshift_protocol::{Rules, TileRules};

    use super::*;

    #[test]
    fn a_head_start_follows_its_person_and_nobody_else() {
        let mut prefs = Prefs::new();
        let [kid, namesake] = ["Kid", "Kid"].map(|name| Some(prefs.add_person(name.into(), None)));
        let (ada, mut game) = (Some(prefs.me.slot), prefs.me.game.clone());
        game.head_start = Some(HeadStart { seat: 1, score: 3 });
        prefs.choose_head_start(&game, &[ada, kid]);
        prefs.me.choose_game(game, &ServerRef::Own);
        let seat = |prefs: &Prefs, seats: [_; 2]| prefs.game_for(&seats).head_start.map(|it| it.seat);
        assert_eq!(seat(&prefs, [ada, None]), None);
        assert_eq!(seat(&prefs, [ada, namesake]), None);
        assert_eq!(seat(&prefs, [kid, ada]), Some(0));

        prefs.choose_head_start(&prefs.me.game.clone(), &[ada, None]);
        assert_eq!(seat(&prefs, [ada, kid]), Some(1), "a game against the computer leaves it alone");
        prefs.me.game.rules = Rules::Twenty48(TileRules::default());
        assert_eq!(seat(&prefs, [ada, kid]), None, "pairs are not points");
    }
}
