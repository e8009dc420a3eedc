//! Who is connected to a room. None of this is stored, and all of it outlives a reload.

use std::{collections::BTreeMap, sync::Arc};

use flipshift_protocol::{Event, GameId, SeatIndex};

use super::{Allowance, ConnectionId, Moment, talk::Talk, visitors::Visitors};
use crate::record::{Player, PlayerId};

/// The part of a room that is not stored.
#[derive(Clone, Debug, Default)]
pub struct Presence {
    /// The number of the last message that went to everyone.
    pub(super) seq: u64,
    /// By seat. It may end before the last free seats.
    presence: Vec<Option<SeatPresence>>,
    /// By the seat asked for.
    pub(super) claims: BTreeMap<SeatIndex, Claim>,
    /// The spectators, under the names that they go by here.
    pub(super) watchers: BTreeMap<ConnectionId, Player>,
    /// Those who have knocked, and are not yet in.
    pub(super) on_the_way: Vec<ConnectionId>,
    pub(super) points: Allowance,
    /// Unless the room has slept since.
    pub(super) game_began: Option<Moment>,
    /// These two are shared, because the attendance is copied after every move.
    pub(super) talk: Arc<Talk>,
    pub(super) visitors: Arc<Visitors>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SeatPresence {
    /// `offer` is the game of which they want a rematch. Being kept here, it lapses when they go.
    Online {
        connection: ConnectionId,
        player: PlayerId,
        offer: Option<GameId>,
    },
    Offline {
        claimable_at: Moment,
        absent_at: Moment,
    },
    Absent,
}

#[derive(Clone, Debug)]
pub struct Claim {
    pub connection: ConnectionId,
    pub player: Player,
    /// Someone seated has said yes, or nobody else has ever played there.
    pub agreed: bool,
}

impl Presence {
    pub(super) fn presence(&self, seat: SeatIndex) -> Option<SeatPresence> {
        *self.presence.get(seat)?
    }

    pub(super) fn set(&mut self, seat: SeatIndex, presence: Option<SeatPresence>) {
        if self.presence.len() <= seat {
            self.presence.resize(seat + 1, None);
        }
        self.presence[seat] = presence;
    }

    /// Connects a seat. A second window takes over the offer of the first.
    pub(super) fn connect(&mut self, seat: SeatIndex, connection: ConnectionId, player: PlayerId) {
        self.set(seat, Some(SeatPresence::Online { connection, player, offer: self.offer(seat) }));
    }

    pub(super) fn offer(&self, seat: SeatIndex) -> Option<GameId> {
        match self.presence(seat)? {
            SeatPresence::Online { offer, .. } => offer,
            SeatPresence::Offline { .. } | SeatPresence::Absent => None,
        }
    }

    pub(super) fn set_offer(&mut self, seat: SeatIndex, game: GameId) {
        if let Some(Some(SeatPresence::Online { offer, .. })) = self.presence.get_mut(seat) {
            *offer = Some(game);
        }
    }

    /// The seats whose claims are agreed to, each with the time from which it may change hands.
    pub(super) fn handovers(&self) -> impl Iterator<Item = (SeatIndex, Moment)> {
        self.claims.iter().filter(|(_, claim)| claim.agreed).map(|(&seat, _)| match self.presence(seat) {
            Some(SeatPresence::Offline { claimable_at, .. }) => (seat, claimable_at),
            _ => (seat, Moment::START),
        })
    }

    /// One more than the highest seat that was ever attended.
    pub(super) fn seats(&self) -> usize {
        self.presence.len()
    }

    pub(super) fn connection(&self, seat: SeatIndex) -> Option<ConnectionId> {
        match self.presence(seat)? {
            SeatPresence::Online { connection, .. } => Some(connection),
            SeatPresence::Offline { .. } | SeatPresence::Absent => None,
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

    /// The audience, and whoever asks for a seat or is on the way.
    pub fn connections(&self) -> impl Iterator<Item = ConnectionId> {
        self.audience()
            .chain(self.claims.values().map(|it| it.connection))
            .chain(self.on_the_way.iter().copied())
    }

    pub(super) fn next_absence(&self) -> Option<Moment> {
        let absent_at = |presence: &SeatPresence| match *presence {
            SeatPresence::Offline { absent_at, .. } => Some(absent_at),
            SeatPresence::Online { .. } | SeatPresence::Absent => None,
        };
        self.presence.iter().flatten().filter_map(absent_at).min()
    }

    pub(super) fn mark_absent(&mut self, now: Moment, events: &mut Vec<Event>) {
        for (seat, presence) in self.presence.iter_mut().enumerate() {
            if matches!(*presence, Some(SeatPresence::Offline { absent_at, .. }) if absent_at <= now) {
                *presence = Some(SeatPresence::Absent);
                events.push(Event::Absent { seat });
            }
        }
    }
}
