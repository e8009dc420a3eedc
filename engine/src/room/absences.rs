//! Who has not seen the present game. It does not count, and no clock runs, until they have.

use std::time::Duration;

use flipshift_protocol::SeatIndex;

use super::{ConnectionId, Context, Room};
use crate::record::Absences;

impl Room {
    /// The seat's player is connected now.
    pub(super) fn mark_seen(&mut self, seat: SeatIndex) {
        if self.is_running() && self.is_unseen(seat) {
            self.edit_absences(|absences| absences.unseen.retain(|&unseen| unseen != seat));
        }
    }

    /// A phone that goes to sleep closes no socket, so its player seemed present when the game began.
    pub(super) fn vanish(&mut self, from: ConnectionId, silent_for: Duration, cx: Context) {
        if let Some(seat) = self.attendance.seat_of(from)
            && self.is_running()
            && self.record.challenge.is_none()
            && self.attendance.game_began.is_some_and(|began| cx.now - began < silent_for)
            && !self.record.absences.unseen.contains(&seat)
        {
            self.edit_absences(|absences| absences.unseen.push(seat));
        }
        self.disconnect(from, cx);
    }

    /// Whether the game waits for the seat's player, or was called off for them.
    pub(super) fn is_unseen(&self, seat: SeatIndex) -> bool {
        let standing = self.sitting.as_ref().and_then(|sitting| sitting.game().standing(seat));
        self.record.absences.unseen.contains(&seat)
            && self.occupant(seat).is_some_and(|occupant| occupant.in_game)
            && standing.is_some_and(|standing| !standing.resigned)
    }

    pub(super) fn edit_absences(&mut self, edit: impl FnOnce(&mut Absences)) {
        edit(&mut self.edit().absences);
        if let Some(sitting) = &mut self.sitting {
            sitting.note(&self.record.absences);
        }
        self.draft.snapshot_for_all = true;
    }
}
