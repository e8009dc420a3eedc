//! Who a client is, and what it is told about the server.

use std::mem;

use flipshift_engine::{record::Player, room::Command};
use flipshift_protocol::{
    ConnectionMessage, Features, Name, PROTOCOL, Persona, Problem, ServerMessage, Token, Welcome,
};

use super::{Session, bad_message};
use crate::limits::Requester;

impl Session {
    pub(super) async fn answer_connection(&mut self, message: ConnectionMessage) -> Result<(), Problem> {
        match message {
            ConnectionMessage::Hello { persona, token, .. } => {
                Box::pin(self.hello(&persona.name, token)).await
            }
            ConnectionMessage::Knock { room } => Box::pin(self.knock(&room)).await,
            ConnectionMessage::Rename(persona) => Box::pin(self.rename(&persona.name)).await,
            ConnectionMessage::Ping => self.ping(),
        }
    }

    async fn hello(&mut self, name: &str, token: Option<Token>) -> Result<(), Problem> {
        if self.player.is_some() {
            return Err(bad_message("You have already said hello."));
        }
        let (name, host): (String, _) = (name.parse::<Name>()?.into(), &self.host);
        // Ids only ever grow, so two spare ones bracket those that are given out during the wait.
        let before = host.next_connection_id();
        let (id, token) = host.services.identify(self.address, token).await?;
        let requester = Requester::Player(self.address, id);
        self._player_share =
            Some(host.connections_per_player.take(requester, 1).map_err(|_| Problem::ShareUsed)?);
        self.outbox().set_requester(requester);
        self.overtaken_by = before..host.next_connection_id();
        self.public_url_changes = self.transport.public_url_changes();
        self.outbox().send(&ServerMessage::Welcome(self.welcome(token, name.clone())));
        self.player = Some(Player { id, name, ..Player::default() });
        Ok(())
    }

    fn welcome(&self, token: Token, name: String) -> Welcome {
        let (config, invited_only) = (&self.host.services.config, self.transport.is_invited_only());
        let lobby = config.policy.lobby && !invited_only;
        let mut welcome = Welcome {
            protocol: PROTOCOL,
            token,
            persona: Persona::named(name),
            borrowed_seconds: None,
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

    async fn rename(&mut self, name: &str) -> Result<(), Problem> {
        let (player, name): (_, String) = (self.player()?.clone(), name.parse::<Name>()?.into());
        if self.room.is_some() {
            self.tell_room(Command::Rename(name.clone())).await?;
        }
        self.player = Some(Player { name, ..player });
        Ok(())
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
