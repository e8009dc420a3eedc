//! Who is connected to a room. None of this is stored, and all of it outlives a reload.

use std::collections::BTreeMap;

use flipshift_protocol::{Event, SeatIndex};

use super::{ConnectionId, Moment};
use crate::record::{Player, PlayerId};

/// The part of a room that is not stored.
#[derive(Clone, Debug, Default)]
pub struct Attendance {
    /// The number of the last message that went to everyone.
    pub(super) seq: u64,
    /// By seat. It may end before the last free seats.
    presence: Vec<Option<Presence>>,
    /// By the seat asked for.
    pub(super) claims: BTreeMap<SeatIndex, Claim>,
    /// The spectators, with their names.
    pub(super) watchers: BTreeMap<ConnectionId, String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Presence {
    Online { connection: ConnectionId, player: PlayerId },
    Offline { absent_at: Moment },
    Absent,
}

#[derive(Clone, Debug)]
pub struct Claim {
    pub connection: ConnectionId,
    pub player: Player,
}

impl Attendance {
    pub(super) fn presence(&self, seat: SeatIndex) -> Option<Presence> {
        *self.presence.get(seat)?
    }

    pub(super) fn set(&mut self, seat: SeatIndex, presence: Option<Presence>) {
        if self.presence.len() <= seat {
            self.presence.resize(seat + 1, None);
        }
        self.presence[seat] = presence;
    }

    /// One more than the highest seat that was ever attended.
    pub(super) fn seats(&self) -> usize {
        self.presence.len()
    }

    pub(super) fn connection(&self, seat: SeatIndex) -> Option<ConnectionId> {
        match self.presence(seat)? {
            Presence::Online { connection, .. } => Some(connection),
            Presence::Offline { .. } | Presence::Absent => None,
        }
    }

    pub(super) fn online(&self) -> impl Iterator<Item = (SeatIndex, ConnectionId)> {
        (0..self.seats()).filter_map(|seat| Some((seat, self.connection(seat)?)))
    }

    pub(super) fn seat_of(&self, connection: ConnectionId) -> Option<SeatIndex> {
        self.online().find(|&(_, seated)| seated == connection).map(|(seat, _)| seat)
    }

    /// Whether someone with a seat is connected. Spectators and bots keep no game going.
    pub(super) fn has_players(&self) -> bool {
        self.online().next().is_some()
    }

    /// Everyone who is told what happens.
    pub(super) fn audience(&self) -> impl Iterator<Item = ConnectionId> {
        self.online().map(|(_, connection)| connection).chain(self.watchers.keys().copied())
    }

    /// The audience, and whoever asks for a seat.
    pub fn connections(&self) -> impl Iterator<Item = ConnectionId> {
        self.audience().chain(self.claims.values().map(|it| it.connection))
    }

    pub(super) fn next_absence(&self) -> Option<Moment> {
        let absent_at = |presence: &Presence| match *presence {
            Presence::Offline { absent_at } => Some(absent_at),
            Presence::Online { .. } | Presence::Absent => None,
        };
        self.presence.iter().flatten().filter_map(absent_at).min()
    }

    pub(super) fn mark_absent(&mut self, now: Moment, events: &mut Vec<Event>) {
        for (seat, presence) in self.presence.iter_mut().enumerate() {
            if matches!(*presence, Some(Presence::Offline { absent_at }) if absent_at <= now) {
                *presence = Some(Presence::Absent);
                events.push(Event::Absent { seat });
            }
        }
    }
}
