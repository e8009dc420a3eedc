//! Where to go for a seat, and for whom.

use flipshift_link::Goal;
use flipshift_protocol::{Level, RoomCode, ServerUrl, Settings, Setup};

use crate::prefs::{LocalPlayer, Place, Prefs, SavedGame};

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub place: Place,
    pub goal: Goal,
    /// The first one leads, and the others follow into its room.
    pub players: Vec<LocalPlayer>,
    /// This window's own server must be open to friends.
    pub hosted: bool,
    /// For a bare code, which names no server: the places still to try.
    pub guesses: Option<Vec<Place>>,
    /// A bot to seat once the room is made.
    pub opponent: Option<Level>,
}

impl Plan {
    pub fn new(prefs: &Prefs, place: Place, goal: Goal) -> Self {
        let players = vec![LocalPlayer { slot: 0, name: prefs.name.clone() }];
        Self { place, goal, players, hosted: false, guesses: None, opponent: None }
    }

    pub fn alone(prefs: &Prefs) -> Self {
        Self::new(prefs, Place::Own, Goal::Create(Setup::new(&prefs.game, 1)))
    }

    pub fn against_computer(prefs: &Prefs, game: &Settings) -> Self {
        Self {
            opponent: Some(prefs.level),
            ..Self::new(prefs, Place::Own, Goal::Create(Setup::new(game, 2)))
        }
    }

    pub fn with_a_friend(prefs: &Prefs, game: &Settings) -> Self {
        let place = prefs.place_for_rooms();
        Self { hosted: place == Place::Own, ..Self::new(prefs, place, Goal::Create(Setup::new(game, 2))) }
    }

    /// Joins a room, with everyone who sat there from this device before.
    pub fn join(prefs: &Prefs, place: Place, room: RoomCode) -> Self {
        match prefs.saved_game(&place, room) {
            Some(game) => Self::resume(prefs, game),
            None => Self::new(prefs, place, Goal::Join(room)),
        }
    }

    pub fn resume(prefs: &Prefs, game: &SavedGame) -> Self {
        let (place, mut players) = (game.place.clone(), game.players.clone());
        players
            .iter_mut()
            .filter(|player| player.slot == 0)
            .for_each(|owner| owner.name.clone_from(&prefs.name));
        Self {
            place,
            goal: Goal::Join(game.room),
            players,
            hosted: game.hosted,
            guesses: None,
            opponent: None,
        }
    }

    /// A bare code tries the remembered servers, then those `nearby` on this computer, then our own.
    pub fn bare_code(prefs: &Prefs, room: RoomCode, nearby: Vec<ServerUrl>) -> Self {
        let known = prefs.unfinished.iter().filter(|game| game.room == room).map(|game| game.place.clone());
        let remembered = [&prefs.server, &prefs.last_joined].into_iter().flatten().cloned();
        let mut places = Vec::new();
        for place in known.chain(remembered.chain(nearby).map(Place::Remote)).chain([Place::Own]) {
            if !places.contains(&place) {
                places.push(place);
            }
        }
        let first = places.remove(0);
        Self { guesses: Some(places), ..Self::join(prefs, first, room) }
    }

    /// The same bare code at the next place.
    pub fn next_guess(&self, prefs: &Prefs) -> Option<Self> {
        let (place, rest) = self.guesses.as_ref()?.split_first()?;
        Some(Self { guesses: Some(rest.to_vec()), ..Self::join(prefs, place.clone(), self.room()?) })
    }

    pub fn room(&self) -> Option<RoomCode> {
        match self.goal {
            Goal::Create(_) | Goal::QuickMatch(_) | Goal::Ask(_) => None,
            Goal::Join(room) | Goal::Claim(room, _) | Goal::Watch(room) => Some(room),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn places(prefs: &Prefs, code: &str) -> Vec<Place> {
        let first = Plan::bare_code(prefs, code.parse().unwrap(), vec!["localhost:7421".parse().unwrap()]);
        std::iter::successors(Some(first), |plan| plan.next_guess(prefs)).map(|plan| plan.place).collect()
    }

    #[test]
    fn a_bare_code_tries_the_remembered_server_then_this_computer() {
        let remote = |url: &str| Place::Remote(url.parse().unwrap());
        let server = "example.org".parse().ok();
        let prefs = Prefs { last_joined: server.clone(), server, ..Prefs::default() };
        assert_eq!(places(&prefs, "k7qf2m"), [remote("example.org"), remote("localhost:7421"), Place::Own]);
    }
}
