//! Who a client is, and what it is told about the server.

use std::mem;

use flipshift_engine::{
    record::{Player, PlayerId},
    room::Command,
};
use flipshift_protocol::{
    ConnectionMessage, Features, Name, PROTOCOL, Persona, Problem, ServerMessage, Token, Welcome,
};

use super::{Session, bad_message};
use crate::players::Identity;

impl Session {
    pub(super) async fn answer_connection(&mut self, message: ConnectionMessage) -> Result<(), Problem> {
        match message {
            ConnectionMessage::Hello { persona, token, device, .. } => {
                Box::pin(self.hello(persona, token, &device)).await
            }
            ConnectionMessage::Knock { room } => Box::pin(self.knock(&room)).await,
            ConnectionMessage::Rename(persona) => Box::pin(self.rename(persona)).await,
            ConnectionMessage::Ping => self.ping(),
        }
    }

    async fn hello(&mut self, persona: Persona, token: Option<Token>, device: &str) -> Result<(), Problem> {
        if self.player.is_some() {
            return Err(bad_message("You have already said hello."));
        }
        let (persona, host) = (checked(persona)?, &self.host);
        // Ids only ever grow, so two spare ones bracket those that are given out during the wait.
        let before = host.next_connection_id();
        let identity = host.players.identify(self.address, token, persona, device).await?;
        let requester = identity.caller.requester();
        self._player_share =
            Some(host.connections_per_player.take(requester, 1).map_err(|_| Problem::ShareUsed)?);
        self.outbox().set_requester(requester);
        self.overtaken_by = before..host.next_connection_id();
        self.public_url_changes = self.transport.public_url_changes();
        self.outbox().send(&ServerMessage::Welcome(self.welcome(&identity)));
        self.signed_in = Some(Box::new(host.players.sign_in(&identity, self.connection.id, self.outbox())));
        self.player = Some(player(identity.caller.player, identity.persona));
        Ok(())
    }

    fn welcome(&self, identity: &Identity) -> Welcome {
        let (config, invited_only) =
            (&self.host.services.config, self.transport.is_invited_only(identity.caller.player));
        let lobby = config.policy.lobby && !invited_only;
        let mut welcome = Welcome {
            protocol: PROTOCOL,
            token: identity.token.clone(),
            persona: identity.persona.clone(),
            borrowed_seconds: identity.borrowed_seconds,
            public_url: self.transport.public_url(),
            features: Features { lobby, chat: config.chat, create_key: config.create_key.is_some() },
            invited_only,
            decks: config.decks && !invited_only,
            gestures: true,
            ping_after_ms: None,
            pulse: None,
        };
        self.transport.add_pulse(&mut welcome);
        welcome
    }

    /// An erased player's other device says `hello` once more, so a name that came with an unknown token is stored
    /// only when its player goes on to play or to pair.
    pub(super) async fn store_name_in_use(&mut self) {
        let is_in_use =
            self.room.is_some() && !self.is_knocking || self.search.is_some() || self.offer.is_some();
        if let Some(signed_in) = self.signed_in.as_mut().filter(|_| is_in_use)
            && let Some(persona) = signed_in.unstored.take()
        {
            // If this fails, the next hello brings the name again.
            Box::pin(self.host.players.store_first_name(signed_in.token, persona)).await.ok();
        }
    }

    /// The room comes first, because it may refuse.
    async fn rename(&mut self, persona: Persona) -> Result<(), Problem> {
        let (id, persona) = (self.player()?.id, checked(persona)?);
        let renamed = player(id, persona.clone());
        if self.room.is_some() {
            self.tell_room(Command::Rename(renamed.clone())).await?;
        }
        self.player = Some(renamed);
        self.host.players.rename(self.signed_in()?.token, persona).await
    }

    /// A new public address goes with the `pong`, so that no connection has to wait for news that is so rare.
    fn ping(&mut self) -> Result<(), Problem> {
        self.player()?;
        let changes = self.transport.public_url_changes();
        if mem::replace(&mut self.public_url_changes, changes) != changes {
            self.outbox().send(&ServerMessage::Address { public_url: self.transport.public_url() });
        }
        self.outbox().send(&ServerMessage::Pong);
        Ok(())
    }
}

fn checked(persona: Persona) -> Result<Persona, Problem> {
    Ok(Persona { name: persona.name.parse::<Name>()?.into(), ..persona })
}

fn player(id: PlayerId, Persona { name, picture, .. }: Persona) -> Player {
    Player { id, name, picture, bot: None }
}
