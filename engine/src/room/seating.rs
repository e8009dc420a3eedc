//! Taking a seat, returning to it and giving it up.

use flipshift_protocol::{Event, OfflineSeat, SeatIndex, ServerMessage};

use super::{
    Arrival, ClaimDenial, ConnectionId, Context, Denial, Full, Privilege, Room, Unfit, attendance::Presence,
    command::REMOVED,
};
use crate::record::{Occupant, Player, PlayerId};

impl Room {
    pub(super) fn join(
        &mut self,
        from: ConnectionId,
        Arrival { player, to_watch, returning_only, overtaken_by }: Arrival,
        cx: Context,
    ) -> Result<(), Denial> {
        if let Some(seat) = self.seat_of_player(player.id) {
            if self.attendance.connection(seat).is_some_and(|holder| overtaken_by.contains(&holder)) {
                return Err(Denial::Replaced);
            }
            self.return_to(seat, from, player, cx);
            return Ok(());
        }
        if returning_only {
            return Err(Denial::NoSeatToReturnTo);
        }
        if to_watch {
            return self.watch(from, player);
        }
        let seat = self.free_seat().map_err(|why| self.full(why))?;
        self.withdraw_claims_of(from, player.id);
        self.stop_watching(from);
        self.attendance.set(seat, Some(Presence::Online { connection: from, player: player.id }));
        self.draft.snapshot_for = Some(from);
        self.fill(seat, player, cx);
        Ok(())
    }

    pub(super) fn free_seat(&self) -> Result<SeatIndex, Unfit> {
        if self.is_running() {
            return Err(Unfit::Started);
        }
        self.record.seats.iter().position(Option::is_none).ok_or(Unfit::SeatsTaken)
    }

    /// Filling the last seat starts a game.
    pub(super) fn fill(&mut self, seat: SeatIndex, player: Player, cx: Context) {
        self.edit().seats[seat] = Some(Occupant::new(player));
        self.keep_a_host();
        self.draft.snapshot_for_all = true;
        if self.record.seats.iter().all(Option::is_some) {
            self.start_game(cx);
        }
    }

    fn return_to(&mut self, seat: SeatIndex, from: ConnectionId, player: Player, cx: Context) {
        self.stop_watching(from);
        self.set_stand_in(seat, None, cx);
        match self.attendance.connection(seat) {
            Some(older) if older != from => self.draft.deny(older, Denial::Replaced),
            Some(_) => {}
            None => {
                self.draft.events.push(Event::Presence { seat, online: true });
                self.refuse_claim(seat, ClaimDenial::OwnerBack);
            }
        }
        self.attendance.set(seat, Some(Presence::Online { connection: from, player: player.id }));
        self.draft.snapshot_for = Some(from);
        if self.name_of(seat) != player.name {
            self.edit_occupant(seat).player = player;
            self.draft.snapshot_for_all = true;
        }
    }

    fn full(&self, why: Unfit) -> Denial {
        let offline = self.people().filter(|&(seat, _)| self.attendance.connection(seat).is_none());
        let offline = offline.map(|(seat, it)| OfflineSeat { seat, name: it.player.name.clone() }).collect();
        Denial::Full(Full { why, offline, can_watch: self.admits_watcher().is_ok() })
    }

    pub(super) fn disconnect(&mut self, from: ConnectionId, cx: Context) {
        self.withdraw_claim(from);
        self.stop_watching(from);
        if let Some(seat) = self.attendance.seat_of(from) {
            self.mark_offline(seat, cx);
            self.draft.events.push(Event::Presence { seat, online: false });
        }
    }

    pub(super) fn leave(&mut self, from: ConnectionId, cx: Context) -> Result<(), Denial> {
        let left = ServerMessage::Left { reason: None };
        match self.attendance.seat_of(from) {
            Some(seat) => self.vacate(seat, left, cx),
            None if self.withdraw_claim(from) || self.stop_watching(from) => self.draft.tell(from, left),
            None => return Err(Denial::NoSeat),
        }
        Ok(())
    }

    pub(super) fn remove(&mut self, seat: SeatIndex, target: SeatIndex, cx: Context) -> Result<(), Denial> {
        if self.attendance.presence(target) != Some(Presence::Absent) {
            if self.is_running() && !self.is_bot(target) {
                return Err(Unfit::StillPlaying.into());
            }
            self.require_host(seat, Privilege::Remove)?;
        }
        if target == seat {
            return Err(Unfit::OwnSeat.into());
        }
        if self.occupant(target).is_none() {
            return Err(Unfit::FreeSeat.into());
        }
        self.vacate(target, REMOVED, cx);
        Ok(())
    }

    fn vacate(&mut self, seat: SeatIndex, farewell: ServerMessage, cx: Context) {
        if let Some(connection) = self.attendance.connection(seat) {
            self.draft.tell(connection, farewell);
        }
        self.attendance.set(seat, None);
        self.refuse_claim(seat, ClaimDenial::GivenUp);
        self.free(seat, cx);
        // Bots go with the last person, or they would hold the room in a game that never moves.
        if self.people().next().is_none() {
            let bots: Vec<SeatIndex> = self.occupants().map(|(seat, _)| seat).collect();
            bots.into_iter().for_each(|bot| self.free(bot, cx));
        }
        self.keep_a_host();
        self.draft.snapshot_for_all = true;
        self.rematch_if_agreed(cx);
    }

    fn free(&mut self, seat: SeatIndex, cx: Context) {
        // Refused, and rightly so, if no game is running or the seat is already out of it.
        self.resign(seat, cx).ok();
        self.edit().seats[seat] = None;
    }

    /// If the host's seat is free, the next person becomes the host.
    fn keep_a_host(&mut self) {
        let taken = || self.people().map(|(seat, _)| seat);
        let host = taken().find(|&seat| seat >= self.record.host).or_else(|| taken().next());
        if let Some(host) = host {
            self.edit().host = host;
        }
    }

    /// Fits the attendance to a record that has just been read. They differ when the room has
    /// slept, or when a write that was reported as failed did happen.
    pub(super) fn reconcile_attendance(&mut self, cx: Context) {
        self.enforce_options();
        for seat in 0..self.record.seats.len().max(self.attendance.seats()) {
            let owner = self.occupant(seat).filter(|_| !self.is_bot(seat)).map(|occupant| occupant.player.id);
            if let Some(Presence::Online { connection, player }) = self.attendance.presence(seat)
                && owner != Some(player)
            {
                self.draft.tell(connection, REMOVED);
                self.attendance.set(seat, None);
            }
            match (owner, self.attendance.claims.get(&seat)) {
                (None, _) => {
                    self.attendance.set(seat, None);
                    self.refuse_claim(seat, ClaimDenial::GivenUp);
                }
                (Some(owner), Some(claim)) if claim.player.id == owner => self.seat_claimant(seat),
                (Some(_), _) if self.attendance.presence(seat).is_none() => self.mark_offline(seat, cx),
                (Some(_), _) => {}
            }
        }
    }

    fn mark_offline(&mut self, seat: SeatIndex, cx: Context) {
        self.attendance.set(seat, Some(Presence::Offline { absent_at: cx.now + cx.policy.absent_after }));
    }

    pub(super) fn seat_of_player(&self, id: PlayerId) -> Option<SeatIndex> {
        self.occupants().find(|(_, occupant)| occupant.player.id == id).map(|(seat, _)| seat)
    }
}
