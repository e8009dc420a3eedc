//! A client that talks to its session on the server directly, with no socket, so that time can be paused.

use std::{net::Ipv4Addr, sync::Arc};

use flipshift_host::{Session, store::Store};
use flipshift_protocol::{ServerMessage, Snapshot};
use flipshift_server::{
    Config, Server,
    testing::{self, OsEntropy},
};
use serde_json::Value;

/// A server with the default settings that listens nowhere.
pub fn socketless_server(store: Arc<dyn Store>) -> Server {
    testing::assemble(Config::new("unused".into()), store, Arc::new(OsEntropy))
}

pub struct SessionClient {
    pub session: Session,
    /// The room as the messages that were taken with [`Self::next_message`] have left it.
    pub view: Option<Snapshot>,
}

impl SessionClient {
    pub fn connect(server: &Server) -> Self {
        Self { session: testing::connect(server, Ipv4Addr::LOCALHOST.into()), view: None }
    }

    /// Returns once the session has dealt with the message.
    pub async fn send(&mut self, message: &Value) {
        self.session.receive(Some(&message.to_string())).await;
    }

    /// Sends a message, and takes all that the server has queued by then.
    pub async fn answers(&mut self, message: Value) -> Vec<Value> {
        self.send(&message).await;
        let texts = std::iter::from_fn(|| self.session.outbox().pop_text());
        texts.map(|text| text.parse().expect("a frame is JSON")).collect()
    }

    /// Takes the next queued message, and applies it to the view.
    pub fn next_message(&mut self) -> Option<ServerMessage> {
        let message =
            ServerMessage::parse(&self.session.outbox().pop_text()?).expect("the server speaks the protocol");
        match &message {
            ServerMessage::Snapshot(view) => self.view = Some((**view).clone()),
            ServerMessage::Events { seq, events } => {
                let view = self.view.as_mut().expect("events follow a snapshot");
                view.apply(*seq, events).expect("events fit the view");
            }
            ServerMessage::Left { .. } | ServerMessage::Claiming { .. } => self.view = None,
            _ => {}
        }
        Some(message)
    }
}
