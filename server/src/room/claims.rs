//! Asking for an offline seat from a new device, and the room's answer.

use flipshift_protocol::{ErrorCode, Event, Refusal, SeatIndex, ServerMessage};

use super::{
    ConnectionId, Context, Room,
    attendance::{Claim, Presence},
    not_allowed,
};
use crate::store::{Player, PlayerId};

const NOBODY_TO_AGREE: &str = "Nobody is in the room to agree. Ask again when another player is back.";

impl Room {
    pub(super) fn claim(
        &mut self,
        from: ConnectionId,
        player: Player,
        seat: SeatIndex,
    ) -> Result<(), Refusal> {
        let refused = |why| Err(Refusal::new(ErrorCode::ClaimRefused, why));
        if self.seat_of_player(player.id).is_some() {
            return Err(not_allowed("You already have a seat in this room. Join it."));
        } else if self.occupant(seat).is_none() {
            return refused("Nobody has that seat.");
        } else if self.attendance.connection(seat).is_some() || self.is_bot(seat) {
            return refused("That seat's player is online.");
        } else if !self.attendance.has_players() {
            return refused(NOBODY_TO_AGREE);
        } else if self.attendance.claims.get(&seat).is_some_and(|other| other.player.id != player.id) {
            return refused("Someone else is already asking for that seat.");
        }
        self.withdraw_claims_of(from, player.id);
        self.stop_watching(from);
        self.draft.tell(from, ServerMessage::Claiming { room: self.code, seat });
        self.draft.events.push(Event::Claim { seat, name: Some(player.name.clone()) });
        self.attendance.claims.insert(seat, Claim { connection: from, player });
        Ok(())
    }

    pub(super) fn answer_claim(&mut self, seat: SeatIndex, accept: bool, cx: Context) -> Result<(), Refusal> {
        let claim = self.attendance.claims.get(&seat);
        let player = claim.ok_or_else(|| not_allowed("Nobody is asking for that seat."))?.player.clone();
        if !accept {
            self.refuse_claim(seat, "The room did not agree.");
            return Ok(());
        }
        // A running game is finished by the claimant, so it belongs in the claimant's history.
        if let Some(sitting) = self.sitting.as_mut().filter(|sitting| sitting.is_running()) {
            sitting.record.players[seat] = Some(player.clone());
            self.draft.game = Some(Box::new(sitting.record.clone()));
        }
        self.edit_occupant(seat).player = player;
        self.set_stand_in(seat, None, cx);
        self.seat_claimant(seat);
        Ok(())
    }

    pub(super) fn seat_claimant(&mut self, seat: SeatIndex) {
        if let Some(Claim { connection, player }) = self.attendance.claims.remove(&seat) {
            self.attendance.set(seat, Some(Presence::Online { connection, player: player.id }));
            self.draft.snapshot_for_all = true;
        }
    }

    /// Turns away whoever asks for `seat`, if anyone does.
    pub(super) fn refuse_claim(&mut self, seat: SeatIndex, why: &str) {
        if let Some(claim) = self.end_claim(seat) {
            self.draft
                .tell(claim.connection, ServerMessage::Error(Refusal::new(ErrorCode::ClaimRefused, why)));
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
            self.refuse_claim(seat, "You have asked again from another window.");
        }
    }

    pub(super) fn drop_unanswerable_claims(&mut self) {
        while let Some(&seat) = self.attendance.claims.keys().next()
            && !self.attendance.has_players()
        {
            self.refuse_claim(seat, NOBODY_TO_AGREE);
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
