//! Meeting strangers: the lobby and quick match.

use flipshift_engine::{
    record::Player,
    room::{Denial, Unfit},
};
use flipshift_protocol::{ErrorCode, Reason, Refusal, ServerMessage, Setup};

use super::Session;
use crate::net::gate::Quota;

impl Session {
    pub(super) fn browse(&mut self, page: usize) -> Result<(), Refusal> {
        self.require_more_than_invited()?;
        let lobby = self.hub.rooms.venue.lobby.as_ref().ok_or(Denial::Unfit(Unfit::NoLobby))?;
        // The old one goes first, or its end would also be that of a new one for the same page.
        self.lobby = None;
        self.lobby = Some(lobby.subscribe(page, self.id, self.outbox.clone()));
        Ok(())
    }

    pub(super) fn quick_match(&mut self, player: Player, mode: &str) -> Result<(), Refusal> {
        self.require_more_than_invited()?;
        let matchmaker = self.hub.matchmaker.as_ref().ok_or(Denial::Unfit(Unfit::NoLobby))?;
        self.require_no_search()?;
        let (settings, _) = Setup::for_mode(mode).check().map_err(Denial::BadSettings)?;
        self.hub.gate.spend(self.address, Quota::NewRoom)?;
        (self.visit, self.lobby, self.is_knocking) = (None, None, false);
        self.search = Some(matchmaker.seek(self.as_guest(player), settings));
        Ok(())
    }

    pub(super) async fn cancel_match(&mut self) -> Result<(), Refusal> {
        if let Some(ticket) = &self.search
            && ticket.withdraw().await
        {
            self.search = None;
            self.outbox.send(&ServerMessage::Left { reason: None });
            return Ok(());
        }
        // If a match has just been found, its snapshot goes out before this refusal.
        self.settle_search().await;
        Err(not_allowed(Reason::of("not_searching"), "You are not waiting for a match."))
    }

    /// Takes over the seat that a search has found since the last message, if it has.
    pub(super) async fn settle_search(&mut self) {
        if let Some(ticket) = &mut self.search
            && !ticket.is_waiting().await
        {
            (self.visit, self.search) = (ticket.redeem().await, None);
        }
    }

    pub(super) fn require_no_search(&self) -> Result<(), Refusal> {
        match self.search {
            Some(_) => Err(not_allowed(
                Reason::of("searching"),
                "You are waiting for a quick match. Cancel that first.",
            )),
            None => Ok(()),
        }
    }
}

fn not_allowed(reason: Reason, message: &str) -> Refusal {
    Refusal::new(ErrorCode::NotAllowed, message).because(reason)
}
