//! The messages that a server sends.

use serde::{Deserialize, Serialize};

use crate::{
    CellIndex, Challenge, ChatEntry, Event, Friend, History, Overview, Paired, Persona, Phase, Reaction,
    Record, Refusal, Results, Rivalry, RoomCode, SeatIndex, ServerUrl, Settings, Snapshot, Token, Transcript,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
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
    /// A line of plain text. A spectator has no `seat`.
    Chat {
        seat: Option<SeatIndex>,
        name: String,
        text: String,
    },
    Reaction {
        seat: Option<SeatIndex>,
        name: String,
        reaction: Reaction,
    },
    Lobby(LobbyPage),
    /// A quick match is being looked for. A snapshot follows when there is one.
    Searching,
    History(History),
    Record(Box<Record>),
    Pong,
    Results(Results),
    /// A room's last lines, the oldest first. They replace those that the client has kept.
    RecentChat {
        lines: Vec<ChatEntry>,
    },
    /// The address that friends should use has changed since `welcome`. It comes before a `pong`.
    Address {
        public_url: Option<ServerUrl>,
    },
    Challenge(Box<Challenge>),
    Review(Box<Transcript>),
    /// The answer to a `knock`.
    Invited {
        host: String,
        mode: String,
    },
    /// The card under the mover's pointer, until the turn passes.
    Pointing {
        seat: SeatIndex,
        cell: CellIndex,
    },
    /// The code to type on another device, and how long it works.
    Pairing {
        code: Token,
        seconds: u64,
    },
    /// A device has typed the code, and waits for `answer_pair`.
    PairRequest {
        device: String,
    },
    /// The code is used up or has expired. It goes to the device that showed it.
    PairingEnded {
        paired: bool,
    },
    Paired(Paired),
    /// The one who was last played with comes first.
    People {
        people: Vec<Friend>,
    },
    Rivalry(Box<Rivalry>),
    Overview(Overview),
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

/// The answer to `hello`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Welcome {
    pub protocol: u64,
    pub token: Token,
    /// It is the `hello`'s, unless the player has since chosen another on another device.
    #[serde(flatten)]
    pub persona: Persona,
    /// If this device is borrowed: for how many more seconds its token works.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub borrowed_seconds: Option<u64>,
    /// The address that friends should use, when the server knows it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub public_url: Option<ServerUrl>,
    #[serde(default)]
    pub features: Features,
    /// This client can use what it has a link to, but cannot make a room.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub invited_only: bool,
    /// A client in a room should `ping` after this much silence. It is set where another node or tunnel could
    /// take this one's place, so that noticing a failure early is worth the pings.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ping_after_ms: Option<u32>,
    /// This client may make decks here, with the key if the server has one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub decks: bool,
    /// The server knows `key` and `point`. A server without it is too old for Flipshift's own client.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub gestures: bool,
    /// If set, it replaces `ping_after_ms`, and finds a dead server as quickly with fewer pings.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pulse: Option<Pulse>,
}

/// How a client in a room should check on its server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pulse {
    /// The silence after which to `ping`.
    pub after_ms: u32,
    /// How long to wait for the `pong` before connecting again.
    pub within_ms: u32,
}

/// What the server's operator has chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Features {
    /// There is a lobby, and quick match.
    pub lobby: bool,
    pub chat: bool,
    /// Creating a room takes a key.
    pub create_key: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LeftReason {
    Removed,
    /// The player has let another device take the seat over.
    Moved,
    #[serde(other)]
    Unknown,
}

/// A page of the rooms whose hosts want them to be found.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct LobbyPage {
    /// Pages count from 0. Asking for a page beyond the last gives the last.
    pub page: usize,
    /// There is always at least one page.
    pub pages: usize,
    pub rooms: Vec<ListedRoom>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedRoom {
    pub room: RoomCode,
    /// The host's name.
    pub host: String,
    pub game: Settings,
    /// How many of the `seats` are taken.
    pub players: usize,
    pub seats: usize,
    pub phase: Phase,
    /// Whether spectators are let in.
    pub watching: bool,
}
