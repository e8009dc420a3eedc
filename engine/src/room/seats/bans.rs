//! The players whom the host has removed. They stay out until the host lets them in again.

use flipshift_protocol::Problem;

use crate::{
    names::distinct,
    record::{Player, PlayerId},
    room::outcome::{PendingOutcome, Result},
};

/// Past this, the player who was removed first may come back.
const MAX_BANS: usize = 50;

pub struct Bans(Vec<Player>);

impl Bans {
    pub fn new(players: Vec<Player>) -> Self {
        Self(players)
    }

    pub fn players(&self) -> &[Player] {
        &self.0
    }

    pub fn contains(&self, player: PlayerId) -> bool {
        self.0.iter().any(|banned| banned.id == player)
    }

    pub fn add(&mut self, player: Player, out: &mut PendingOutcome) {
        if self.0.len() >= MAX_BANS {
            self.0.remove(0);
        }
        // The host lifts a ban by name, so the names must differ.
        self.0.push(Player { name: distinct(&player.name, &self.0), ..player });
        out.store_room();
    }

    /// Lifts the ban on the player of this name, or with no name, every ban.
    pub fn lift(&mut self, name: Option<&str>, out: &mut PendingOutcome) -> Result {
        let lifted = self.0.extract_if(.., |banned| name.is_none_or(|name| banned.name == name));
        lifted.last().ok_or(Problem::NotBarred)?;
        out.store_room();
        out.snapshot_for_all();
        Ok(())
    }
}
