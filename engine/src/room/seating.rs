//! Taking a seat, returning to it and giving it up.

use flipshift_protocol::{Event, HeldSeat, SeatIndex, ServerMessage};

use super::{
    ClaimDenial, ConnectionId, Context, Denial, Full, JoinRequest, Privilege, Room, Unfit,
    attendance::SeatPresence, command::REMOVED,
};
use crate::record::{FormerPlayer, Occupant, Player, PlayerId};

/// How many series scores are kept for players who have left.
const MOST_FORMER: usize = 32;

impl Room {
    pub(super) fn join(
        &mut self,
        from: ConnectionId,
        JoinRequest { player, to_watch, returning_only, asks_first, overtaken_by, .. }: JoinRequest,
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
        if asks_first && !self.held_seats(false).is_empty() {
            return Err(self.full(Unfit::SeatsOffline));
        }
        self.withdraw_claims_of(from, player.id);
        self.stop_watching(from);
        self.sit_down(seat, from, player, self.record.options.listed, cx);
        Ok(())
    }

    pub(super) fn sit_down(
        &mut self,
        seat: SeatIndex,
        from: ConnectionId,
        player: Player,
        stranger: bool,
        cx: Context,
    ) {
        self.attendance.connect(seat, from, player.id);
        self.draft.snapshot_for.push(from);
        self.record.game.into_iter().for_each(|finished| self.attendance.set_offer(seat, finished));
        self.fill(seat, player, stranger, cx);
    }

    pub(super) fn free_seat(&self) -> Result<SeatIndex, Unfit> {
        if self.is_running() {
            return Err(Unfit::Started);
        }
        let free = self.record.seats.iter().position(Option::is_none).ok_or(Unfit::SeatsTaken)?;
        self.require_more_than_a_match().map(|()| free)
    }

    /// Filling the last seat of a waiting room starts its game, unless that is a challenge's to start.
    pub(super) fn fill(&mut self, seat: SeatIndex, player: Player, stranger: bool, cx: Context) {
        let name = self.name_for(&player);
        let former = self.edit().former.extract_if(.., |it| it.0 == player.id).last();
        let (wins, ties) = former.map_or((0, 0), |FormerPlayer(_, wins, ties)| (wins, ties));
        let occupant = Occupant { wins, ties, stranger, ..Occupant::new(player.clone()) };
        self.edit().seats[seat].insert(occupant).seat(player, name);
        self.keep_a_host();
        self.draft.snapshot_for_all = true;
        if self.sitting.is_some() {
            self.rematch_if_agreed(cx);
        } else if self.record.seats.iter().all(Option::is_some) && self.record.challenge.is_none() {
            self.start_game(cx);
        }
    }

    fn return_to(&mut self, seat: SeatIndex, from: ConnectionId, player: Player, cx: Context) {
        self.stop_watching(from);
        self.mark_seen(seat);
        self.set_stand_in(seat, None, cx);
        match self.attendance.connection(seat) {
            Some(older) if older != from => self.draft.deny(older, Denial::Replaced),
            Some(_) => {}
            None => {
                self.draft.events.push(Event::Presence { seat, online: true });
                self.refuse_claim(seat, ClaimDenial::OwnerBack);
            }
        }
        self.attendance.connect(seat, from, player.id);
        self.draft.snapshot_for.push(from);
        self.rename(seat, player);
    }

    /// Changes whose a seat is, or what it is called. A running game goes into that player's history.
    pub(super) fn reseat(&mut self, seat: SeatIndex, player: Player, name: String) {
        self.edit_occupant(seat).seat(player, name);
        let player = self.edit_occupant(seat).player.clone();
        if let Some(sitting) = self.sitting.as_mut().filter(|sitting| sitting.is_running()) {
            sitting.change_player(seat, player, &mut self.draft);
        }
        self.draft.snapshot_for_all = true;
    }

    fn full(&self, why: Unfit) -> Denial {
        let (offline, online) = (self.held_seats(false), self.held_seats(true));
        Denial::Full(Full { why, offline, online, can_watch: self.admits_watcher().is_ok() })
    }

    fn held_seats(&self, online: bool) -> Vec<HeldSeat> {
        let people = self.people().filter(|&(seat, _)| self.attendance.connection(seat).is_some() == online);
        people.map(|(seat, it)| HeldSeat { seat, name: it.player.name.clone() }).collect()
    }

    pub(super) fn disconnect(&mut self, from: ConnectionId, cx: Context) {
        self.withdraw_claim(from);
        self.stop_watching(from);
        self.stop_expecting(from);
        if let Some(seat) = self.attendance.seat_of(from) {
            // No event says that an offer has lapsed.
            self.draft.snapshot_for_all |= self.offers_rematch(seat);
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

    /// A game that began while the player was away stays unseen, so leaving it is no loss.
    pub(super) fn withdraw(
        &mut self,
        from: ConnectionId,
        player: PlayerId,
        cx: Context,
    ) -> Result<(), Denial> {
        let seat = self.seat_of_player(player).ok_or(Denial::NoSeatToReturnTo)?;
        let (left, holder) = (ServerMessage::Left { reason: None }, self.attendance.connection(seat));
        match holder {
            // They have thought better of it, and this is a late copy.
            Some(later) if later > from => return Err(Denial::Replaced),
            Some(own) if own == from && self.record.challenge.is_some() => {
                return self.leave_attempt(from, cx);
            }
            Some(own) if own == from => {}
            _ => self.draft.tell(from, left.clone()),
        }
        if self.record.challenge.is_some() {
            // Refused, and rightly so, if no game is running.
            self.resign(seat, cx).ok();
        } else {
            // Clients take the resignation of an absent seat for its removal.
            if self.attendance.presence(seat) == Some(SeatPresence::Absent) {
                self.draft.events.push(Event::Presence { seat, online: false });
            }
            self.vacate(seat, left, cx);
        }
        Ok(())
    }

    pub(super) fn remove(&mut self, seat: SeatIndex, target: SeatIndex, cx: Context) -> Result<(), Denial> {
        if self.attendance.presence(target) != Some(SeatPresence::Absent) {
            if self.is_running() && !self.is_bot(target) {
                return Err(Unfit::StillPlaying.into());
            }
            self.require_host(seat, Privilege::Remove)?;
        }
        if target == seat {
            return Err(Unfit::OwnSeat.into());
        }
        let player = self.occupant(target).ok_or(Unfit::FreeSeat)?.player.clone();
        if self.is_running() && player.bot.is_none() {
            // They are only put out of a game that was waiting for them, and are welcome at the next.
            self.edit_absences(|absences| absences.removed.push(target));
        } else if seat == self.record.host && player.bot.is_none() {
            self.bar(player);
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
        let record = self.edit();
        // A game on the table keeps its settings until it is cleared away.
        record.settings.head_start.take_if(|it| it.seat == seat && record.game.is_none());
        let gone = record.seats[seat].take().filter(|it| it.wins > 0 && it.player.bot.is_none());
        record.former.extend(gone.map(|it| FormerPlayer(it.player.id, it.wins, it.ties)));
        record.former.drain(..record.former.len().saturating_sub(MOST_FORMER));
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
        self.send_the_barred_away();
        for seat in 0..self.record.seats.len().max(self.attendance.seats()) {
            let owner = self.occupant(seat).filter(|_| !self.is_bot(seat)).map(|occupant| occupant.player.id);
            if let Some(SeatPresence::Online { connection, player, .. }) = self.attendance.presence(seat)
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
            if self.attendance.claims.get(&seat).is_some_and(|it| self.seat_of_player(it.player.id).is_some())
            {
                self.refuse_claim(seat, ClaimDenial::AskedAgain);
            }
        }
    }

    fn mark_offline(&mut self, seat: SeatIndex, cx: Context) {
        let (claimable_at, absent_at) = (cx.now + cx.policy.claim_after, cx.now + cx.policy.absent_after);
        self.attendance.set(seat, Some(SeatPresence::Offline { claimable_at, absent_at }));
    }

    pub(super) fn seat_of_player(&self, id: PlayerId) -> Option<SeatIndex> {
        self.occupants().find(|(_, occupant)| occupant.player.id == id).map(|(seat, _)| seat)
    }
}
