//! The players whom the host has removed. They stay out until the host lets them in again.

use flipshift_protocol::Problem;

use crate::{
    record::{Player, PlayerId, names::distinct},
    room::outcome::{PendingOutcome, Result},
};

/// Past this, the player who was removed first may come back.
const MAX_BANS: usize = 50;

pub struct Bans {
    pub players: Vec<Player>,
}

impl Bans {
    pub fn contains(&self, player: PlayerId) -> bool {
        self.players.iter().any(|banned| banned.id == player)
    }

    pub fn add(&mut self, player: Player, out: &mut PendingOutcome) {
        if self.players.len() >= MAX_BANS {
            self.players.remove(0);
        }
        // The host lifts a ban by name, so the names must differ.
        self.players.push(Player { name: distinct(&player.name, &self.players), ..player });
        out.store_room();
    }

    /// Lifts the ban on the player of this name, or with no name, every ban.
    pub fn lift(&mut self, name: Option<&str>, out: &mut PendingOutcome) -> Result {
        let lifted = self.players.extract_if(.., |banned| name.is_none_or(|name| banned.name == name));
        lifted.last().ok_or(Problem::NotBarred)?;
        out.store_room();
        out.snapshot_for_all();
        Ok(())
    }
}
