//! The other players on this device, and the head start that belongs to a player by name.

use flipshift_link::{LocalPlayer, ServerRef};
use flipshift_protocol::{HeadStart, Points, Settings};
use serde::{Deserialize, Serialize};

use super::Prefs;

/// A head start that follows one named player to any game on this device.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedHeadStart {
    name: String,
    score: Points,
    /// The score counts pairs. Otherwise it counts 2048 points.
    in_pairs: bool,
}

fn is_same(name: &str, other: &str) -> bool {
    name.to_lowercase() == other.to_lowercase()
}

impl Prefs {
    /// Older profiles have no list of companions, and gave slot 1 to their last partner.
    fn known_companions(&self) -> Vec<LocalPlayer> {
        let partner = self.partner.clone().filter(|_| self.companions.is_empty());
        self.companions.iter().cloned().chain(partner.map(|name| LocalPlayer { slot: 1, name })).collect()
    }

    /// Finds the player with this name who is not yet `seated`. A new name creates a player with no history.
    pub fn companion(&mut self, name: &str, seated: &[LocalPlayer]) -> LocalPlayer {
        self.companions = self.known_companions();
        let is_free = |person: &LocalPlayer| seated.iter().all(|it| it.slot != person.slot);
        if let Some(known) = self.companions.iter_mut().find(|it| is_same(&it.name, name) && is_free(it)) {
            name.clone_into(&mut known.name);
            return known.clone();
        }
        let slots = self.companions.iter().chain(seated).map(|it| it.slot);
        let last = slots.fold(self.identities.last_slot(), usize::max);
        self.companions.push_mut(LocalPlayer { slot: last + 1, name: name.to_owned() }).clone()
    }

    /// Finds the player with this name, if they have played on that server from this device.
    pub fn companion_at(&self, place: &ServerRef, name: &str) -> Option<LocalPlayer> {
        let has_played = |it: &LocalPlayer| self.identities.token(place, it.slot).is_some();
        self.known_companions().into_iter().find(|it| it.name == name && has_played(it))
    }

    /// The game last chosen, for players with these names in seat order. `None` is a bot or a remote player.
    pub fn game_for(&self, names: &[Option<&str>]) -> Settings {
        let mut game = self.game.clone();
        let fitting = self.head_start.as_ref().filter(|it| it.in_pairs == game.rules.cards().is_some());
        game.head_start =
            fitting.and_then(|it| Some(HeadStart { seat: it.seat_among(names)?, score: it.score }));
        game
    }

    /// Remembers who has the head start in `game`. An absent player keeps theirs.
    pub fn choose_head_start(&mut self, game: &Settings, names: &[Option<&str>]) {
        self.head_start.take_if(|it| names.len() > 1 && it.seat_among(names).is_some());
        if let Some(HeadStart { seat, score }) = game.head_start
            && let Some(&Some(name)) = names.get(seat)
        {
            let in_pairs = game.rules.cards().is_some();
            self.head_start = Some(NamedHeadStart { name: name.to_owned(), score, in_pairs });
        }
    }
}

impl NamedHeadStart {
    fn seat_among(&self, names: &[Option<&str>]) -> Option<usize> {
        names.iter().position(|name| name.is_some_and(|name| is_same(name, &self.name)))
    }
}

#[cfg(test)]
mod tests {
    use flipshift_protocol::{Rules, TileRules};

    use super::*;

    #[test]
    fn a_new_name_is_a_new_player_and_a_known_one_comes_back() {
        let mut prefs = Prefs { partner: Some("Kid".into()), ..Prefs::default() };
        let slots = ["Gran", "kid", "Gran", "Cy"].map(|name| prefs.companion(name, &[]).slot);
        assert_eq!(slots, [2, 1, 2, 3]);
        let seated = [prefs.companion("Gran", &[])];
        assert_eq!(prefs.companion("Gran", &seated).slot, 4, "two people may share a name");
    }

    #[test]
    fn a_head_start_follows_its_player_and_nobody_else() {
        let (mut prefs, with_kid) = (Prefs::default(), [Some("Ada"), Some("Kid")]);
        let mut game = prefs.game.clone();
        game.head_start = Some(HeadStart { seat: 1, score: 3 });
        prefs.choose_head_start(&game, &with_kid);
        prefs.choose_game(game, &ServerRef::Own);
        let seat = |prefs: &Prefs, names: &[Option<&str>]| prefs.game_for(names).head_start.map(|it| it.seat);
        assert_eq!(seat(&prefs, &[Some("Ada"), None]), None);
        assert_eq!(seat(&prefs, &[Some("Ada"), Some("Gran")]), None);
        assert_eq!(seat(&prefs, &[Some("Kid"), Some("Ada")]), Some(0));

        prefs.choose_head_start(&prefs.game.clone(), &[Some("Ada"), None]);
        assert_eq!(seat(&prefs, &with_kid), Some(1), "a game against the computer leaves it alone");
        prefs.game.rules = Rules::Twenty48(TileRules::default());
        assert_eq!(seat(&prefs, &with_kid), None, "pairs are not points");
    }
}
