//! Requests for a taken seat, which come from its player on a new device. They are not stored.

use std::{collections::BTreeMap, mem};

use flipshift_protocol::{Event, Problem, SeatIndex, ServerMessage, Snapshot};

use super::connections::Connections;
use crate::{
    context::Moment,
    record::{Player, PlayerId},
    room::{
        command::ConnectionId,
        outcome::{Call, PendingOutcome, Result},
    },
};

/// Each seat has at most one claim.
#[derive(Clone, Debug, Default)]
pub struct Claims(BTreeMap<SeatIndex, Claim>);

#[derive(Clone, Debug)]
struct Claim {
    connection: ConnectionId,
    player: Player,
    /// Someone seated has said yes, or nobody else has ever played in the room.
    agreed: bool,
}

impl Claims {
    pub fn show(&self, view: &mut Snapshot) {
        for (&seat, claim) in &self.0 {
            if let Some(Some(seat)) = view.seats.get_mut(seat) {
                (seat.claim, seat.claim_agreed) = (Some(claim.player.name.clone()), claim.agreed);
            }
        }
    }

    pub fn claimant(&self, seat: SeatIndex) -> Option<&Player> {
        self.0.get(&seat).map(|claim| &claim.player)
    }

    pub fn connections(&self) -> impl Iterator<Item = ConnectionId> {
        self.0.values().map(|claim| claim.connection)
    }

    /// The seats whose claims are agreed to, each with the time from which it may change hands.
    pub fn handovers(&self, connections: &Connections) -> impl Iterator<Item = (SeatIndex, Moment)> {
        let agreed = self.0.iter().filter(|(_, claim)| claim.agreed);
        agreed.map(|(&seat, _)| (seat, connections.claimable_at(seat)))
    }

    pub fn open(&mut self, seat: SeatIndex, connection: ConnectionId, player: Player, call: &mut Call) {
        call.out.tell([connection], ServerMessage::Claiming { room: call.room, seat });
        call.out.announce(Event::Claim { seat, name: Some(player.name.clone()) });
        self.0.insert(seat, Claim { connection, player, agreed: false });
    }

    pub fn agree(&mut self, seat: SeatIndex) -> Result {
        let claim = self.0.get_mut(&seat).ok_or(Problem::NoClaim)?;
        if mem::replace(&mut claim.agreed, true) { Err(Problem::AgreedAlready) } else { Ok(()) }
    }

    /// Connects the claimant to the seat, which the room's record already gives them.
    pub fn grant(&mut self, seat: SeatIndex, connections: &mut Connections, out: &mut PendingOutcome) {
        if let Some(Claim { connection, player, .. }) = self.0.remove(&seat) {
            connections.connect(seat, connection, player.id);
            out.snapshot_for(connection);
            out.snapshot_for_all();
        }
    }

    /// Turns away whoever claims `seat`, if anyone does.
    pub fn refuse(&mut self, seat: SeatIndex, why: Problem, out: &mut PendingOutcome) {
        if let Some(claim) = self.end(seat, out) {
            out.refuse(claim.connection, why);
        }
    }

    /// Turns away every claim that still needs an answer, for when nobody is there to give one.
    pub fn refuse_unanswered(&mut self, out: &mut PendingOutcome) {
        while let Some(seat) = self.find(|claim| !claim.agreed) {
            self.refuse(seat, Problem::NobodyToAgree, out);
        }
    }

    /// Ends the claim made over `connection`, and says whether there was one.
    pub fn withdraw(&mut self, connection: ConnectionId, out: &mut PendingOutcome) -> bool {
        self.find(|claim| claim.connection == connection).and_then(|seat| self.end(seat, out)).is_some()
    }

    /// Ends the player's claim, from whichever window, because a player has one seat or one claim.
    pub fn supersede(&mut self, connection: ConnectionId, player: PlayerId, out: &mut PendingOutcome) {
        self.withdraw(connection, out);
        if let Some(seat) = self.find(|claim| claim.player.id == player) {
            self.refuse(seat, Problem::AskedElsewhere, out);
        }
    }

    /// Drops a player's claim without telling anyone, and says whether there was one.
    pub fn forget(&mut self, player: PlayerId) -> bool {
        self.find(|claim| claim.player.id == player).and_then(|seat| self.0.remove(&seat)).is_some()
    }

    fn find(&self, matches: impl Fn(&Claim) -> bool) -> Option<SeatIndex> {
        self.0.iter().find(|(_, claim)| matches(claim)).map(|(&seat, _)| seat)
    }

    fn end(&mut self, seat: SeatIndex, out: &mut PendingOutcome) -> Option<Claim> {
        self.0.remove(&seat).inspect(|_| out.announce(Event::Claim { seat, name: None }))
    }
}
