//! The seats that were given up, and whose servers have yet to confirm it.

use flipshift_link::{LocalPlayer, Place, Plan, Status};
use flipshift_protocol::RoomCode;
use serde::{Deserialize, Serialize};

use super::Prefs;
use crate::platform::unix_time;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Departure {
    pub place: Place,
    pub room: RoomCode,
    pub player: LocalPlayer,
    /// In seconds since 1970.
    pub since: u64,
}

impl Departure {
    /// Whether it is that of one of these `players` from the plan's room.
    pub fn is_from(&self, plan: &Plan, players: &[LocalPlayer]) -> bool {
        let is_there = plan.place == self.place && plan.room() == Some(self.room);
        is_there && players.iter().any(|player| player.slot == self.player.slot)
    }
}

impl Prefs {
    /// Notes who has begun to leave since the status `before`, and whose leaving is confirmed.
    pub fn note_departures(&mut self, before: &Status, Status { plan, departing, .. }: &Status) {
        let Some(room) = plan.room() else { return };
        self.departures.retain(|it| !it.is_from(plan, &before.departing) || it.is_from(plan, departing));
        for player in departing.iter().filter(|player| !before.departing.contains(player)).cloned() {
            self.departures.push(Departure {
                place: plan.place.clone(),
                room,
                player,
                since: unix_time().as_secs(),
            });
        }
    }
}
