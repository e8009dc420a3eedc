//! Who a client is, and what it is told about the server.

use flipshift_engine::record::{Player, PlayerId};
use flipshift_protocol::{ErrorCode, Name, Reason, Refusal, ServerMessage, Token, Welcome};

use super::Session;
use crate::{
    cluster::{CLIENTS_PING_AFTER_MS, CLIENTS_PULSE},
    hosting::{Refused, secret},
    limits::Requester,
    net::{Hub, gate::Quota},
    store::TokenHash,
};

impl Session {
    pub(super) async fn hello(&mut self, name: &str, token: Option<Token>) -> Result<(), Refusal> {
        let name: String = name.parse::<Name>().map_err(|why| Refusal::of(ErrorCode::BadName, &why))?.into();
        // Ids only ever grow, so two spare ones bracket those that are given out during the wait.
        let before = self.hub.next_connection_id();
        let (id, token) = self.identify(token).await?;
        let requester = Requester::Player(self.address, id);
        self._player_share = Some(self.hub.gate.player_socket(requester)?);
        self.outbox.set_requester(requester);
        self.overtaken_by = before..self.hub.next_connection_id();
        self.address_changes = self.hub.public_url.changes();
        let mut welcome = Welcome::new(token, name.clone(), self.hub.public_url.get());
        welcome.invited_only = self.is_invited_only();
        welcome.features = self.hub.config.features();
        welcome.features.lobby &= !welcome.invited_only;
        welcome.decks = self.hub.config.decks && !welcome.invited_only;
        // A relay keeps a guest's socket open for a while after its tunnel has died.
        let is_tunnelled = self.outsider.as_ref().is_some_and(|outsider| outsider.is_tunnelled);
        welcome.ping_after_ms = (is_tunnelled || self.hub.cluster.is_some()).then_some(CLIENTS_PING_AFTER_MS);
        welcome.pulse = self.hub.cluster.is_some().then_some(CLIENTS_PULSE);
        welcome.gestures = true;
        self.outbox.send(&ServerMessage::Welcome(welcome));
        self.player = Some(Player { id, name, bot: None });
        Ok(())
    }

    async fn identify(&self, token: Option<Token>) -> Result<(PlayerId, Token), Refusal> {
        let Hub { store, chance, gate, .. } = &*self.hub;
        if let Some(token) = token
            && let Some(id) = store.find_player(TokenHash::of(&token)).await.map_err(Refused::from)?
        {
            return Ok((id, token));
        }
        gate.spend(self.address, Quota::NewPlayer)?;
        let (id, token) = (chance.player_id(), Token::new(secret(&**chance)));
        store.add_player(id, TokenHash::of(&token)).await.map_err(Refused::from)?;
        Ok((id, token))
    }

    /// It goes with a `pong`, so that no socket has to wait for news that hardly ever comes.
    pub(super) fn tell_new_address(&mut self) {
        let changes = self.hub.public_url.changes();
        if std::mem::replace(&mut self.address_changes, changes) != changes {
            self.outbox.send(&ServerMessage::Address { public_url: self.hub.public_url.get() });
        }
    }

    fn is_invited_only(&self) -> bool {
        self.hub.is_invited_only(self.outsider.as_deref())
    }

    pub(super) fn require_more_than_invited(&self) -> Result<(), Refusal> {
        let why =
            "This is somebody's own computer, where only they can start a game. Ask them for an invitation.";
        let refusal = || Refusal::new(ErrorCode::NotAllowed, why).because(Reason::of("guest_starts_no_game"));
        if self.is_invited_only() { Err(refusal()) } else { Ok(()) }
    }
}
