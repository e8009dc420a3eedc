//! Keeping out those whom the host has removed, until the host relents.

use flipshift_protocol::SeatIndex;

use super::{Denial, Privilege, Room, Unfit, command::REMOVED, names::distinct};
use crate::record::{Player, PlayerId};

/// Past this, the one who was removed first may come back.
const MOST_BARRED: usize = 50;

impl Room {
    pub(super) fn require_welcome(&self, player: PlayerId) -> Result<(), Denial> {
        let barred = self.record.barred.iter().any(|barred| barred.id == player);
        if barred { Err(Denial::Barred) } else { Ok(()) }
    }

    pub(super) fn bar(&mut self, player: Player) {
        let barred = &mut self.edit().barred;
        if barred.len() >= MOST_BARRED {
            barred.remove(0);
        }
        // The host lets someone in again by name.
        barred.push(Player { name: distinct(&player.name, &*barred), ..player });
        self.send_the_barred_away();
    }

    /// They may be watching from another window.
    pub(super) fn send_the_barred_away(&mut self) {
        let watchers = self.attendance.watchers.iter();
        let barred = watchers.filter(|(_, watcher)| self.require_welcome(watcher.id).is_err());
        for connection in barred.map(|(&connection, _)| connection).collect::<Vec<_>>() {
            self.stop_watching(connection);
            self.draft.tell(connection, REMOVED);
        }
    }

    pub(super) fn readmit(&mut self, seat: SeatIndex, name: Option<&str>) -> Result<(), Denial> {
        self.require_host(seat, Privilege::Readmit)?;
        let is_meant = |barred: &Player| name.is_none_or(|name| barred.name == name);
        if !self.record.barred.iter().any(is_meant) {
            return Err(Unfit::NotBarred.into());
        }
        self.edit().barred.retain(|barred| !is_meant(barred));
        self.draft.snapshot_for_all = true;
        Ok(())
    }
}
