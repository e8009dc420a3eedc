//! Asking for a seat from a new device, and the room's answer.

use std::mem;

use flipshift_protocol::{Event, LeftReason, SeatIndex, ServerMessage};

use super::{ClaimDenial, ConnectionId, Context, Denial, Room, Unfit, attendance::Claim};
use crate::record::{Player, PlayerId};

impl Room {
    pub(super) fn claim(
        &mut self,
        from: ConnectionId,
        player: Player,
        seat: SeatIndex,
        cx: Context,
    ) -> Result<(), Denial> {
        if self.attendance.connection(seat).is_some() && self.seat_of_player(player.id).is_none() {
            return Err(Denial::Claim(ClaimDenial::Online));
        }
        self.take_over(from, player, seat, cx)
    }

    pub(super) fn take_over(
        &mut self,
        from: ConnectionId,
        player: Player,
        seat: SeatIndex,
        cx: Context,
    ) -> Result<(), Denial> {
        let refused = |why| Err(Denial::Claim(why));
        // Such a seat has nobody to vouch for it, and nothing to lose.
        let is_unused =
            self.record.round == 0 && self.people().count() == 1 && !self.attendance.has_players();
        if let Some(challenge) = self.record.challenge {
            return Err(Unfit::PrivateAttempt(challenge).into());
        } else if self.seat_of_player(player.id).is_some() {
            return Err(Unfit::SeatedAlready.into());
        } else if self.occupant(seat).is_none() {
            return refused(ClaimDenial::FreeSeat);
        } else if self.is_bot(seat) {
            return refused(ClaimDenial::Online);
        } else if !self.attendance.has_players() && !is_unused {
            return refused(ClaimDenial::NobodyToAgree);
        } else if self.attendance.claims.get(&seat).is_some_and(|other| other.player.id != player.id) {
            return refused(ClaimDenial::Contested);
        }
        self.withdraw_claims_of(from, player.id);
        self.stop_watching(from);
        self.draft.tell(from, ServerMessage::Claiming { room: self.code, seat });
        self.draft.events.push(Event::Claim { seat, name: Some(player.name.clone()) });
        self.attendance.claims.insert(seat, Claim { connection: from, player, agreed: false });
        if is_unused { self.agree_to_claim(seat, cx) } else { Ok(()) }
    }

    pub(super) fn answer_claim(
        &mut self,
        by: SeatIndex,
        seat: SeatIndex,
        accept: bool,
        cx: Context,
    ) -> Result<(), Denial> {
        if !self.attendance.claims.contains_key(&seat) {
            Err(Unfit::NoClaim.into())
        } else if by != seat && self.attendance.connection(seat).is_some() {
            Err(Unfit::OwnerDecides.into())
        } else if accept {
            self.agree_to_claim(seat, cx)
        } else {
            self.refuse_claim(seat, ClaimDenial::NotAgreed);
            Ok(())
        }
    }

    fn agree_to_claim(&mut self, seat: SeatIndex, cx: Context) -> Result<(), Denial> {
        let claim = self.attendance.claims.get_mut(&seat).ok_or(Unfit::NoClaim)?;
        if mem::replace(&mut claim.agreed, true) {
            return Err(Unfit::AgreedAlready.into());
        }
        self.hand_over_seats(cx);
        if self.attendance.claims.contains_key(&seat) {
            self.draft.events.push(Event::ClaimAgreed { seat });
        }
        Ok(())
    }

    /// Grants the agreed claims on seats that have been offline for long enough, or whose own players have agreed.
    pub(super) fn hand_over_seats(&mut self, cx: Context) {
        let due = self.attendance.handovers().filter(|&(_, at)| at <= cx.now);
        for seat in due.map(|(seat, _)| seat).collect::<Vec<_>>() {
            // It is the same person on another device, so the seat keeps its name.
            let (player, name) =
                (self.attendance.claims[&seat].player.clone(), self.name_of(seat).to_owned());
            if let Some(earlier) = self.attendance.connection(seat) {
                self.draft.tell(earlier, ServerMessage::Left { reason: Some(LeftReason::Moved) });
            }
            self.reseat(seat, player, name);
            self.mark_seen(seat);
            self.set_stand_in(seat, None, cx);
            self.seat_claimant(seat);
        }
    }

    pub(super) fn seat_claimant(&mut self, seat: SeatIndex) {
        if let Some(Claim { connection, player, .. }) = self.attendance.claims.remove(&seat) {
            self.attendance.connect(seat, connection, player.id);
            self.draft.snapshot_for.push(connection);
            self.draft.snapshot_for_all = true;
        }
    }

    /// Turns away whoever asks for `seat`, if anyone does.
    pub(super) fn refuse_claim(&mut self, seat: SeatIndex, why: ClaimDenial) {
        if let Some(claim) = self.end_claim(seat) {
            self.draft.deny(claim.connection, Denial::Claim(why));
        }
    }

    /// Ends the claim made over `connection`, and says whether there was one.
    pub(super) fn withdraw_claim(&mut self, connection: ConnectionId) -> bool {
        let seat = self.claimed_seat(|claim| claim.connection == connection);
        seat.and_then(|seat| self.end_claim(seat)).is_some()
    }

    /// A player has one seat or one claim, so a new wish ends the old one, from whichever window.
    pub(super) fn withdraw_claims_of(&mut self, from: ConnectionId, player: PlayerId) {
        self.withdraw_claim(from);
        if let Some(seat) = self.claimed_seat(|claim| claim.player.id == player) {
            self.refuse_claim(seat, ClaimDenial::AskedAgain);
        }
    }

    pub(super) fn drop_unanswerable_claims(&mut self) {
        while let Some(seat) = self.claimed_seat(|claim| !claim.agreed)
            && !self.attendance.has_players()
        {
            self.refuse_claim(seat, ClaimDenial::NobodyToAgree);
        }
    }

    fn claimed_seat(&self, matches: impl Fn(&Claim) -> bool) -> Option<SeatIndex> {
        self.attendance.claims.iter().find(|(_, claim)| matches(claim)).map(|(&seat, _)| seat)
    }

    fn end_claim(&mut self, seat: SeatIndex) -> Option<Claim> {
        let claim = self.attendance.claims.remove(&seat)?;
        self.draft.events.push(Event::Claim { seat, name: None });
        Some(claim)
    }
}
