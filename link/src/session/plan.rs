//! Which server and room a session goes to, and with which players.

use flipshift_protocol::{Level, RoomCode, SeatIndex};

use crate::{Goal, LocalPlayer, ServerRef};

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub place: ServerRef,
    pub goal: Goal,
    /// The first one leads, and the others follow into its room.
    pub players: Vec<LocalPlayer>,
    /// A [`Goal::Join`] is for the seats that the players already have, and never for new ones.
    pub returning: bool,
    /// This window's own server must be open to friends.
    pub hosted: bool,
    /// For a bare code, which names no server: what to try if the room is not here.
    pub guesses: Option<Vec<Plan>>,
    /// The bots to seat once the room is made and the players are in.
    pub bots: Vec<Level>,
    /// With a [`Goal::Claim`]: the seats that the other players ask for, in their order.
    pub other_claims: Vec<SeatIndex>,
}

impl Plan {
    /// A plan for the device's owner alone.
    pub fn new(name: String, place: ServerRef, goal: Goal) -> Self {
        let (players, bots, other_claims) = (vec![LocalPlayer::owner(name)], Vec::new(), Vec::new());
        Self { place, goal, players, returning: false, hosted: false, guesses: None, bots, other_claims }
    }

    pub fn room(&self) -> Option<RoomCode> {
        match self.goal {
            Goal::Create(_) | Goal::QuickMatch(_) | Goal::Ask(_) => None,
            Goal::Join(room) | Goal::JoinUnlessOffline(room) => Some(room),
            Goal::Claim(room, _) | Goal::Watch(room) => Some(room),
        }
    }

    /// The plan for trying the same bare code at the next server.
    pub fn next_guess(&self) -> Option<Self> {
        let (next, rest) = self.guesses.as_ref()?.split_first()?;
        Some(Self { guesses: Some(rest.to_vec()), ..next.clone() })
    }

    pub fn rename_owner(&mut self, name: &str) {
        for owner in self.players.iter_mut().filter(|player| player.is_owner()) {
            name.clone_into(&mut owner.name);
        }
        self.guesses.iter_mut().flatten().for_each(|guess| guess.rename_owner(name));
    }
}
