//! Which seats are online, offline or absent. None of this is stored.

use flipshift_protocol::{Event, GameId, SeatIndex};

use crate::{
    context::{Context, Moment},
    record::PlayerId,
    room::{command::ConnectionId, outcome::Call},
};

#[derive(Clone, Debug, Default)]
pub struct Connections {
    /// A free seat and a bot's have `None`. The list may end before the last seats.
    by_seat: Vec<Option<Status>>,
    /// When the latest game began, unless the room has slept since.
    pub game_began: Option<Moment>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Status {
    /// `rematch_of` is kept here so that the offer of a rematch lapses when its player goes offline.
    Online { connection: ConnectionId, player: PlayerId, rematch_of: Option<GameId> },
    /// The seat can change hands from `claimable_at` on.
    Offline { claimable_at: Moment, absent_at: Moment },
    /// Offline for so long that anyone may remove the seat, or have a bot play it.
    Absent,
}

impl Connections {
    fn status(&self, seat: SeatIndex) -> Option<Status> {
        *self.by_seat.get(seat)?
    }

    fn set(&mut self, seat: SeatIndex, status: Option<Status>) {
        self.by_seat.resize(self.count().max(seat + 1), None);
        self.by_seat[seat] = status;
    }

    /// One more than the highest seat that ever had a status.
    pub fn count(&self) -> usize {
        self.by_seat.len()
    }

    pub fn get(&self, seat: SeatIndex) -> Option<ConnectionId> {
        let Status::Online { connection, .. } = self.status(seat)? else { return None };
        Some(connection)
    }

    pub fn online(&self) -> impl Iterator<Item = (SeatIndex, ConnectionId)> + Clone {
        (0..self.count()).filter_map(|seat| Some((seat, self.get(seat)?)))
    }

    pub fn seat_of(&self, connection: ConnectionId) -> Option<SeatIndex> {
        self.online().find(|&(_, seated)| seated == connection).map(|(seat, _)| seat)
    }

    /// Whether someone with a seat is connected. Spectators and bots keep no game going.
    pub fn any_online(&self) -> bool {
        self.online().next().is_some()
    }

    pub fn is_online(&self, seat: SeatIndex) -> bool {
        self.get(seat).is_some()
    }

    pub fn is_absent(&self, seat: SeatIndex) -> bool {
        self.status(seat) == Some(Status::Absent)
    }

    /// From when the seat may change hands.
    pub fn claimable_at(&self, seat: SeatIndex) -> Moment {
        let Some(Status::Offline { claimable_at, .. }) = self.status(seat) else { return Moment::START };
        claimable_at
    }

    /// Connects a seat. A second window keeps the first one's offer of a rematch.
    pub fn connect(&mut self, seat: SeatIndex, connection: ConnectionId, player: PlayerId) {
        self.set(seat, Some(Status::Online { connection, player, rematch_of: self.rematch_of(seat) }));
    }

    pub fn disconnect(&mut self, seat: SeatIndex, Context { now, policy, .. }: Context) {
        let (claimable_at, absent_at) = (now + policy.claim_after, now + policy.absent_after);
        self.set(seat, Some(Status::Offline { claimable_at, absent_at }));
    }

    /// Forgets a seat that has become free, and gives the connection that it had.
    pub fn clear(&mut self, seat: SeatIndex) -> Option<ConnectionId> {
        let connection = self.get(seat);
        self.set(seat, None);
        connection
    }

    /// Fits a seat's status to its stored `owner`, and gives the connection that loses the seat by that.
    pub fn reconcile(
        &mut self,
        seat: SeatIndex,
        owner: Option<PlayerId>,
        cx: Context,
    ) -> Option<ConnectionId> {
        let status = self.status(seat);
        let is_other = matches!(status, Some(Status::Online { player, .. }) if Some(player) != owner);
        let removed = if is_other || owner.is_none() { self.clear(seat) } else { None };
        if owner.is_some() && self.status(seat).is_none() {
            self.disconnect(seat, cx);
        }
        removed
    }

    /// The game of which the seat's player has offered a rematch.
    pub fn rematch_of(&self, seat: SeatIndex) -> Option<GameId> {
        let Status::Online { rematch_of, .. } = self.status(seat)? else { return None };
        rematch_of
    }

    pub fn offer_rematch(&mut self, seat: SeatIndex, game: GameId) {
        if let Some(Some(Status::Online { rematch_of, .. })) = self.by_seat.get_mut(seat) {
            *rematch_of = Some(game);
        }
    }

    pub fn next_absence(&self) -> Option<Moment> {
        let absent_at = |status: &Status| match *status {
            Status::Offline { absent_at, .. } => Some(absent_at),
            Status::Online { .. } | Status::Absent => None,
        };
        self.by_seat.iter().flatten().filter_map(absent_at).min()
    }

    pub fn mark_absent(&mut self, call: &mut Call) {
        for (seat, status) in self.by_seat.iter_mut().enumerate() {
            if matches!(*status, Some(Status::Offline { absent_at, .. }) if absent_at <= call.cx.now) {
                *status = Some(Status::Absent);
                call.out.announce(Event::Absent { seat });
            }
        }
    }
}
