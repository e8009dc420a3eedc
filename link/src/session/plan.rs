//! Which server and room a session goes to, and with which players.

use flipshift_protocol::{Avatar, FriendId, Level, Phase, RoomCode, SeatIndex, Snapshot};
use serde::{Deserialize, Serialize};

use crate::{Goal, LocalPlayer, PlayerSlot, ServerRef};

/// The friend with whom a table is shared, as they last appeared. The screens name them before they have come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableFriend {
    pub id: FriendId,
    pub name: String,
    pub picture: Option<Avatar>,
    /// The room's round when the player came to play again, unless a game was running. They wait until the next.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub awaited_in: Option<u32>,
}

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
    /// It is set if the room is the table of a [`Goal::PlayAgain`].
    pub friend: Option<TableFriend>,
}

impl Plan {
    /// A plan for one player alone.
    pub fn new(player: LocalPlayer, place: ServerRef, goal: Goal) -> Self {
        let (players, bots, other_claims) = (vec![player], Vec::new(), Vec::new());
        Self {
            place,
            goal,
            players,
            returning: false,
            hosted: false,
            guesses: None,
            bots,
            other_claims,
            friend: None,
        }
    }

    pub fn room(&self) -> Option<RoomCode> {
        match self.goal {
            Goal::Create(_) | Goal::PlayAgain { .. } | Goal::QuickMatch(_) | Goal::Ask(_) => None,
            Goal::Join(room) | Goal::JoinUnlessOffline(room) => Some(room),
            Goal::Claim(room, _) | Goal::Watch(room) => Some(room),
        }
    }

    /// The friend whom the player has asked for a game that has not begun.
    pub fn awaited_friend(&self, view: &Snapshot) -> Option<&TableFriend> {
        self.friend.as_ref().filter(|it| it.awaited_in == Some(view.round) && view.you.is_some())
    }

    /// Notes what the room is doing on arrival, and makes it the goal.
    pub(super) fn follow(&mut self, view: &Snapshot) {
        if let (Goal::PlayAgain { .. }, Some(friend)) = (&self.goal, &mut self.friend) {
            friend.awaited_in = (view.phase != Phase::Playing).then_some(view.round);
        }
        (self.goal, self.returning) = (Goal::back_to(view), view.you.is_some());
    }

    /// The plan for trying the same bare code at the next server.
    pub fn next_guess(&self) -> Option<Self> {
        let (next, rest) = self.guesses.as_ref()?.split_first()?;
        Some(Self { guesses: Some(rest.to_vec()), ..next.clone() })
    }

    pub fn slots(&self) -> impl Iterator<Item = PlayerSlot> {
        self.players.iter().map(|player| player.slot)
    }

    /// Replaces the player who has the same slot, also in the guesses.
    pub fn update_player(&mut self, player: &LocalPlayer) {
        self.players.iter_mut().filter(|it| it.slot == player.slot).for_each(|it| it.clone_from(player));
        self.guesses.iter_mut().flatten().for_each(|guess| guess.update_player(player));
    }
}
