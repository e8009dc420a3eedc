//! Meeting strangers: the lobby and quick match.

use flipshift_protocol::{LobbyMessage, Problem, ServerMessage, Setup};

use super::Session;
use crate::limits::Quota;

impl Session {
    pub(super) async fn answer_lobby(&mut self, message: LobbyMessage) -> Result<(), Problem> {
        match message {
            LobbyMessage::Lobby { page } => self.browse(page),
            LobbyMessage::QuickMatch { mode } => self.quick_match(&mode),
            LobbyMessage::CancelMatch => self.cancel_match().await,
        }
    }

    fn browse(&mut self, page: usize) -> Result<(), Problem> {
        self.require_full_access()?;
        let lobby = self.host.lobby.as_ref().ok_or(Problem::NoLobby)?;
        // The old subscription goes first, or dropping it would also end a new one for the same page.
        self.lobby = None;
        self.lobby = Some(lobby.subscribe(page, &self.connection));
        Ok(())
    }

    fn quick_match(&mut self, mode: &str) -> Result<(), Problem> {
        self.require_full_access()?;
        let matchmaker = self.host.matchmaker.as_ref().ok_or(Problem::NoLobby)?;
        self.require_no_search()?;
        let (settings, _) = Setup::for_mode(mode).check()?;
        self.spend(Quota::NewRoom)?;
        (self.room, self.lobby, self.is_knocking) = (None, None, false);
        self.search = Some(matchmaker.search(self.guest()?, settings));
        Ok(())
    }

    async fn cancel_match(&mut self) -> Result<(), Problem> {
        if let Some(ticket) = &self.search
            && ticket.withdraw().await
        {
            self.search = None;
            self.outbox().send(&ServerMessage::Left { reason: None });
            return Ok(());
        }
        // If a match has just been found, its snapshot goes out before this refusal.
        self.settle_search().await;
        Err(Problem::NotSearching)
    }

    /// Takes over the seat that a search has found since the last message, if it has.
    pub(super) async fn settle_search(&mut self) {
        if let Some(ticket) = &mut self.search
            && !ticket.is_waiting().await
        {
            (self.room, self.search) = (ticket.room().await, None);
        }
    }

    pub(super) fn require_no_search(&self) -> Result<(), Problem> {
        if self.search.is_some() { Err(Problem::Searching) } else { Ok(()) }
    }
}
