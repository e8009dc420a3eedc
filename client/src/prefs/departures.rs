//! The seats that players have given up, until their servers confirm it.

use flipshift_link::{LocalPlayer, Plan, PlayerSlot, ServerRef, Status};
use flipshift_protocol::RoomCode;
use serde::{Deserialize, Serialize};

use super::Prefs;
use crate::platform::unix_time;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Departure {
    pub place: ServerRef,
    pub room: RoomCode,
    pub slot: PlayerSlot,
    /// When the player left, in Unix seconds.
    pub since: u64,
}

impl Departure {
    /// Whether this is the departure of one of `players` from the plan's room.
    pub fn is_from(&self, plan: &Plan, players: &[LocalPlayer]) -> bool {
        let is_there = plan.place == self.place && plan.room() == Some(self.room);
        is_there && players.iter().any(|player| player.slot == self.slot)
    }
}

impl Prefs {
    /// Adds the departures that began since the status `before`, and removes those that were confirmed.
    pub fn note_departures(&mut self, before: &Status, Status { plan, departing, .. }: &Status) {
        let Some(room) = plan.room() else { return };
        self.departures.retain(|it| !it.is_from(plan, &before.departing) || it.is_from(plan, departing));
        for player in departing.iter().filter(|player| !before.departing.contains(player)) {
            let since = unix_time().as_secs();
            self.departures.push(Departure { place: plan.place.clone(), room, slot: player.slot, since });
        }
    }
}
