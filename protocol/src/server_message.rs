//! What a server may say.

use serde::{Deserialize, Serialize};

use crate::{Event, PROTOCOL, Refusal, RoomCode, SeatIndex, ServerUrl, Snapshot, Token};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ServerMessage {
    Welcome(Welcome),
    Snapshot(Box<Snapshot>),
    Events {
        seq: u64,
        events: Vec<Event>,
    },
    Error(Refusal),
    /// The seat is given up. There is no reason when the player asked for that.
    Left {
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<LeftReason>,
    },
    /// The room is being asked about a `claim`. A snapshot or `claim_refused` follows.
    Claiming {
        room: RoomCode,
        seat: SeatIndex,
    },
    Pong,
    /// A message from a later version, to be skipped.
    #[serde(other)]
    Unknown,
}

impl ServerMessage {
    pub fn parse(text: &str) -> serde_json::Result<Self> {
        serde_json::from_str(text)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("messages have only string keys")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Welcome {
    pub protocol: u64,
    pub token: Token,
    pub name: String,
    /// The address that friends should use, when the server knows it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub public_url: Option<ServerUrl>,
}

impl Welcome {
    pub fn new(token: Token, name: String, public_url: Option<ServerUrl>) -> Self {
        Self { protocol: PROTOCOL, token, name, public_url }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum LeftReason {
    Removed,
    #[serde(other)]
    Unknown,
}
