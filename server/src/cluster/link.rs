//! A WebSocket from one node to another, for one player's visit to one room.
//!
//! The caller sends one [`Call`] at a time, as text. The host sends what the player is to hear as
//! text, and each [`Answer`] as a binary frame, in the order that they arose. Releases of one stored
//! format share these messages during an upgrade, so a change to them takes a new format.

use std::time::Duration;

use flipshift_engine::{record::Player, room::Command};
use flipshift_protocol::{Refusal, RoomCode, Settings};
use futures_util::{SinkExt, StreamExt};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use tokio::{
    net::{TcpStream, lookup_host},
    time::timeout,
};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{
        ClientRequestBuilder, Message,
        protocol::{WebSocketConfig, frame::coding::CloseCode},
    },
};
use tracing::debug;

use crate::{
    hosting::{Goodbye, Refused},
    outbound,
    store::Node,
};

pub const PATH: &str = "/cluster/1/visit";
pub const PROOF_HEADER: &str = "flipshift-proof";

const READ_BUFFER_BYTES: usize = 1024;

/// The host pings a quiet link twice within this, so a longer silence means that the way to it is cut.
const LONGEST_SILENCE: Duration = Duration::from_secs(45);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Call {
    /// Opens the visit with this command.
    Enter(RoomCode, Command),
    /// Opens the visit in a new room, with whoever waits there for this game.
    Match(Player, Settings),
    Command(Command),
}

pub type Answer = Result<RoomCode, Declined>;

/// A refusal on its way from one node to another.
#[derive(Serialize, Deserialize)]
pub struct Declined {
    #[serde(flatten)]
    refusal: Refusal,
    /// Whether to look for the room again.
    moving: bool,
}

impl From<Refused> for Declined {
    fn from(refused: Refused) -> Self {
        Self { moving: refused == Refused::Moving, refusal: refused.into() }
    }
}

impl From<Declined> for Refused {
    fn from(Declined { refusal, moving }: Declined) -> Self {
        if moving { Self::Moving } else { Self::Relayed(refusal) }
    }
}

#[derive(Clone, Copy)]
pub enum Role {
    Caller,
    Host,
}

/// Shows that one side has read the host's key, without telling the other side's proof.
pub fn proof(role: Role, key: &str) -> String {
    hex::encode(Sha256::new().chain_update([role as u8]).chain_update(key).finalize())
}

pub enum Heard {
    News(Message),
    Answer(Answer),
    /// Why the player's own connection must end too.
    End(Goodbye),
}

pub struct Link(WebSocketStream<TcpStream>);

impl Link {
    /// A node answers only while it has a lease.
    pub async fn open(node: &Node) -> Option<Self> {
        let opened = Self::try_open(node).await;
        opened.inspect_err(|cause| debug!(%cause, node.address, "another node could not be reached")).ok()
    }

    async fn try_open(node: &Node) -> Result<Self, Box<dyn std::error::Error + Send + Sync>> {
        let stream = outbound::connect(lookup_host(&node.address).await?.collect::<Vec<_>>()).await?;
        let request = ClientRequestBuilder::new(format!("ws://{}{PATH}", node.address).parse()?)
            .with_header(PROOF_HEADER, proof(Role::Caller, &node.key));
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
        let (socket, response) = client_async_with_config(request, stream, Some(config)).await?;
        if response.headers().get(PROOF_HEADER).is_none_or(|given| *given != proof(Role::Host, &node.key)) {
            return Err("it does not know that node's key".into());
        }
        Ok(Self(socket))
    }

    /// Gives the answer, and the news that came before it.
    pub async fn ask(&mut self, call: &Call) -> Option<(Vec<Message>, Answer)> {
        self.send(call).await?;
        let mut news = Vec::new();
        loop {
            match self.next().await {
                Heard::News(frame) => news.push(frame),
                Heard::Answer(answer) => return Some((news, answer)),
                Heard::End(_) => return None,
            }
        }
    }

    pub async fn send(&mut self, call: &Call) -> Option<()> {
        self.0.send(serde_json::to_string(call).expect("calls have only string keys").into()).await.ok()
    }

    /// It can be cancelled.
    pub async fn next(&mut self) -> Heard {
        loop {
            return match timeout(LONGEST_SILENCE, self.0.next()).await.ok().flatten() {
                Some(Ok(Message::Ping(_) | Message::Pong(_) | Message::Frame(_))) => continue,
                Some(Ok(frame @ Message::Text(_))) => Heard::News(frame),
                Some(Ok(Message::Binary(json))) => {
                    serde_json::from_slice(&json).map_or(Heard::End(Goodbye::Moved), Heard::Answer)
                }
                Some(Ok(Message::Close(Some(close)))) if close.code == CloseCode::Normal => {
                    Heard::End(Goodbye::Replaced)
                }
                _ => Heard::End(Goodbye::Moved),
            };
        }
    }
}
