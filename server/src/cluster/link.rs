//! A WebSocket from one node to another, which relays one player to one room, or carries one question.
//!
//! The caller sends one [`Call`] at a time, as text. The room's node sends the player's messages as text, and each
//! [`Answer`] as a binary frame, in the order that they arose. Releases of one stored format share these messages
//! during an upgrade, so a change to them takes a new format.

use std::time::Duration;

use flipshift_engine::{
    record::{Player, PlayerId},
    room::Command,
};
use flipshift_host::{
    outbox::{CloseReason, Frame},
    rooms::SharedTable,
};
use flipshift_protocol::{Problem, Refusal, RoomCode, Settings};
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

use crate::{outbound, store::Node};

pub const PATH: &str = "/cluster/1/visit";
pub const PROOF_HEADER: &str = "flipshift-proof";

const READ_BUFFER_BYTES: usize = 1024;

/// The room's node pings a quiet link twice within this, so a longer silence means that the way to it is cut.
const MAX_SILENCE: Duration = Duration::from_secs(45);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Call {
    /// Enters the room with this command.
    Enter(RoomCode, Command),
    /// Enters a new room, with whoever waits there for this game.
    Match(Player, Settings),
    Command(Command),
    /// Asks which of the friends are at these tables.
    Waiting(Vec<SharedTable>),
    /// Has the node act on the store's notices now.
    CatchUp,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    /// The room that the player is in.
    Room(RoomCode),
    Waiting(Vec<PlayerId>),
    Done,
}

pub type Answer = Result<Reply, RelayedRefusal>;

/// A refusal on its way from one node to another.
#[derive(Serialize, Deserialize)]
pub struct RelayedRefusal {
    #[serde(flatten)]
    refusal: Refusal,
    /// The room is on its way to another node, so the caller should look for it again.
    moving: bool,
}

impl From<Problem> for RelayedRefusal {
    fn from(problem: Problem) -> Self {
        Self { moving: problem == Problem::RoomMoving, refusal: problem.into() }
    }
}

impl From<RelayedRefusal> for Problem {
    fn from(RelayedRefusal { refusal, moving }: RelayedRefusal) -> Self {
        if moving { Self::RoomMoving } else { Self::Relayed(Box::new(refusal)) }
    }
}

#[derive(Clone, Copy)]
pub enum Role {
    Caller,
    Callee,
}

/// Shows that one side has read the key of the room's node, without telling the other side's proof.
pub fn proof(role: Role, key: &str) -> String {
    hex::encode(Sha256::new().chain_update([role as u8]).chain_update(key).finalize())
}

pub enum Received {
    ForPlayer(Frame),
    Answer(Answer),
    /// The link has ended, and so must the player's own connection.
    Closed(CloseReason),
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
        if response.headers().get(PROOF_HEADER).is_none_or(|given| *given != proof(Role::Callee, &node.key)) {
            return Err("it does not know that node's key".into());
        }
        Ok(Self(socket))
    }

    /// Gives the answer, and the player's messages that came before it.
    pub async fn ask(&mut self, call: &Call) -> Option<(Vec<Frame>, Answer)> {
        self.send(call).await?;
        let mut frames = Vec::new();
        loop {
            match self.next().await {
                Received::ForPlayer(frame) => frames.push(frame),
                Received::Answer(answer) => return Some((frames, answer)),
                Received::Closed(_) => return None,
            }
        }
    }

    pub async fn send(&mut self, call: &Call) -> Option<()> {
        self.0.send(serde_json::to_string(call).expect("calls have only string keys").into()).await.ok()
    }

    /// This is cancel safe.
    pub async fn next(&mut self) -> Received {
        loop {
            return match timeout(MAX_SILENCE, self.0.next()).await.ok().flatten() {
                Some(Ok(Message::Ping(_) | Message::Pong(_) | Message::Frame(_))) => continue,
                Some(Ok(Message::Text(text))) => Received::ForPlayer(Frame::Text(text.into())),
                Some(Ok(Message::Binary(json))) => serde_json::from_slice(&json)
                    .map_or(Received::Closed(CloseReason::Moved), Received::Answer),
                Some(Ok(Message::Close(Some(close)))) if close.code == CloseCode::Normal => {
                    Received::Closed(CloseReason::Replaced)
                }
                _ => Received::Closed(CloseReason::Moved),
            };
        }
    }
}
